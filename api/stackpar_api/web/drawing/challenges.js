// The screen of the player's challenges.

import { challengeUrl } from "../addresses.js";
import { challengeTitle, closingText } from "../words/challenges.js";
import { countText } from "../words/text.js";
import { showContent } from "./content.js";
import { make, makeButton } from "./dom.js";
import { makeActions, makeName, makeNote, makeRow, makeSection } from "./elements.js";
import { makeLostAccess } from "./lost-access.js";

/** @import { Challenge, ChallengePage } from "../schemas.d.ts" */

/** @param {Challenge} challenge */
function makeChallengeRow(challenge) {
  const link = make("a", { href: challengeUrl(challenge.id) }, makeName(challengeTitle(challenge)));
  const facts = [challenge.mine ? "Made by you" : "Joined", countText(challenge.items.length, "puzzle"), closingText(challenge)];
  return makeRow(link, [makeNote(facts.join(" · "))]);
}

/**
 * Returns a function that adds a page of challenges to the list.
 * @param {{ form: HTMLFormElement, onMore: () => void }} options @returns {(page: ChallengePage) => void}
 */
export function showChallengesScreen({ form, onMore }) {
  const list = make("ul", { class: "rows" });
  const more = makeActions(makeButton({}, onMore, "Older challenges"));
  const yours = makeSection("Your challenges", list, more);
  const subtitle = "The same puzzles for a class or some friends, with a table of results.";
  showContent("Challenges", subtitle, makeSection("Make a challenge", form), yours, makeLostAccess("Is a challenge that you made missing?"));
  return ({ items, next_cursor }) => {
    list.append(...items.map(makeChallengeRow));
    more.hidden = !next_cursor;
    yours.hidden = list.children.length === 0;
  };
}
