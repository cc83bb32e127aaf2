// The screens of one challenge, and of the list of the player's own.

import { parLabel } from "../games/words.js";
import { challengeUrl, gameUrl, practiceUrl, projectorUrl } from "../page/addresses.js";
import { make, makeButton } from "../page/dom.js";
import { makeActions, makeLinkButton, makeLinkField, makeName, makeNote, makeRow, makeSection, makeThumbnail, replaceIfChanged } from "../page/elements.js";
import { tagOf } from "../page/names.js";
import { setContentTitle, showContent } from "../page/panel.js";
import { countText, numberText, sentences } from "../page/words.js";
import { FORGETTING, showingLabel, streakText } from "../players/words.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { makeResultsTable } from "./results.js";
import { dailyIdBefore, dayOf } from "./state.js";
import { audienceText, BEHIND, challengeTitle, closingText, dayEndText, itemProgress, RANKING } from "./words.js";

/** @import { Challenge, ChallengeItem, ChallengePage, ItemResult, Puzzles } from "../schemas.d.ts" */
/** @import { SettingsForm } from "./forms.js" */
/** @import { makersTools } from "./makers-tools.js" */
/** @import { ChallengeState } from "./state.js" */

/**
 * @typedef {ReturnType<typeof makersTools>
 *   & Record<"rename" | "newPlayer" | "showWayBack" | "showMore" | "goToToday", () => void>
 *   & { play: (item: ChallengeItem) => void, showName: (isShown: boolean) => void }} ChallengeActions
 */

export class ChallengeScreen {
  #puzzles;
  #actions;
  #settingsForm;
  #items = make("ol", { class: "rows" });
  #playerNotes = make("div", { class: "lines" });
  #code = make("div", { class: "lines" });
  #table = make("div", { class: "results", role: "region", "aria-label": "Results", tabindex: 0 });
  #scrolling = make("p", { class: "faint scrolling", hidden: "" }, "Scroll sideways for more columns →");
  #underTable = make("div", { class: "lines" });

  /**
   * `settingsForm` is shown to the maker only.
   * @param {ChallengeState} state
   * @param {{ puzzles: Puzzles, actions: ChallengeActions, settingsForm: SettingsForm }} options
   */
  constructor({ challenge }, { puzzles, actions, settingsForm }) {
    this.#puzzles = puzzles;
    this.#actions = actions;
    this.#settingsForm = settingsForm;
    const day = dayOf(challenge);
    const invitation = makeSection(
      "Invite others",
      this.#code,
      makeLinkField("Link to this challenge", challengeUrl(challenge.id)),
      makeNote("Whoever has the link or the code can see the results, and play until it closes. Only you see everyone’s names."),
      makeActions(make("a", { class: "button", href: projectorUrl(challenge.id) }, "Show on a projector")),
    );
    const removal = makeActions(makeButton({ class: "risky" }, actions.remove, "Delete challenge"));
    const settings = make("div", { class: "lines" }, settingsForm.element, removal);
    showContent(
      challengeTitle(challenge),
      "",
      make("section", { "aria-label": "Puzzles" }, this.#items, this.#playerNotes),
      challenge.mine && invitation,
      // Above the results, which would push it from under the pointer as they grow.
      challenge.mine && make("details", {}, make("summary", {}, "Rename, close or delete"), settings),
      makeSection("Results", this.#scrolling, this.#table, this.#underTable),
      !challenge.mine && !day && makeLostAccess("Did you set this challenge?", challenge.id),
      day && make("p", {}, make("a", { href: challengeUrl(dailyIdBefore(day)) }, "The day before")),
    );
    new ResizeObserver(() => this.#tellOfScrolling()).observe(this.#table);
  }

  /** Phones and Macs show no scroll bar until it is used. */
  #tellOfScrolling() {
    this.#scrolling.hidden = this.#table.scrollWidth <= this.#table.clientWidth;
  }

  /** @param {ChallengeState} state */
  draw(state) {
    const { challenge, results } = state;
    const kind = dayOf(challenge) ? "The daily challenge" : `A challenge of ${countText(challenge.items.length, "puzzle")}`;
    setContentTitle(challengeTitle(challenge), `${kind} · ${closingText(challenge)}`, "content", challenge.items.length > 2);
    replaceIfChanged(this.#items, ...challenge.items.map((item, index) => this.#makeItem(state, item, results.me?.items[index])));
    replaceIfChanged(this.#playerNotes, ...this.#makePlayerNotes(state));
    const code = make("p", {}, "Its code is ", make("strong", { class: "code" }, challenge.code));
    replaceIfChanged(this.#code, challenge.closed ? makeNote("Its code works only while it is open.") : code);
    this.#drawResults(state);
    this.#settingsForm.draw(challenge);
  }

  /** @param {ChallengeState} state @param {ChallengeItem} item @param {ItemResult | undefined} result */
  #makeItem(state, item, result) {
    const ui = PUZZLE_UIS[item.puzzle];
    const number = state.challenge.items.length > 1 ? `${item.number}. ` : "";
    const title = number + this.#puzzles[item.puzzle].title;
    const details = [
      makeNote(`${ui.subtitle(item)} · ${parLabel(item.par).toLowerCase()} ${numberText(item.par.length)}`),
      make("p", { class: result?.best ? "faint solved" : "faint" }, itemProgress(item, result)),
    ];
    const row = makeRow(title, details, this.#makePlayButton(state, item, result, title));
    row.prepend(makeThumbnail(ui.makeThumbnail(item)));
    return row;
  }

  /**
   * @param {ChallengeState} state
   * @param {ChallengeItem} item
   * @param {ItemResult | undefined} result
   * @param {string} title
   */
  #makePlayButton(state, item, result, title) {
    const { id, closed } = state.challenge;
    /** @param {string} href @param {string} label */
    const link = (href, label) => make("a", { class: "button", href, "aria-label": `${label} ${title}` }, label);
    if (item.game) {
      const toGame = link(gameUrl(item.game), result?.best ? "View" : "Continue");
      toGame.onclick = (event) => {
        if (!state.mayBeSomeoneElse) return;
        event.preventDefault();
        this.#actions.play(item);
      };
      return toGame;
    }
    if (closed) return link(practiceUrl(item, { id, item: item.number }), "Practise");
    return makeButton({ class: "primary", "aria-label": `Play ${title}` }, () => this.#actions.play(item), "Play");
  }

  /** @param {ChallengeState} state */
  #makePlayerNotes(state) {
    const { challenge, player, hasJoined, needsName } = state;
    const { closed, closes_at, mine } = challenge;
    const [isDaily, isVisible] = [Boolean(dayOf(challenge)), hasJoined || !closed];
    const toToday = isDaily && makeLinkButton(this.#actions.goToToday, "Go to today’s card");
    return [
      isDaily && !closed && make("p", { class: "streak" }, streakText(player?.streak ?? { current: 0, longest: 0 })),
      isDaily && !closed && closes_at && make("p", {}, dayEndText(closes_at)),
      closed && make("p", {}, "This challenge has closed, so wins no longer count here. ", toToday),
      isVisible && makeNote(audienceText(challenge, player)),
      isVisible && !needsName && this.#makeNameNote(state),
      !needsName && makeNote("Is this not you? ", makeLinkButton(this.#actions.newPlayer, "New player")),
      (hasJoined || mine) && makeNote(`${FORGETTING} `, makeLinkButton(this.#actions.showWayBack, "Get a way back in")),
    ];
  }

  /** @param {ChallengeState} state */
  #makeNameNote({ challenge, player, results }) {
    const listed = results.me?.player ?? player;
    if (!listed) return null;
    const name = make("strong", {}, makeName(listed.name), results.me && !dayOf(challenge) && tagOf(listed));
    // The challenge's maker may have set the name, and then the player's own makes no difference.
    if (listed.name !== player?.name) return makeNote("Your name here is ", name, ".");
    const showing = makeLinkButton(() => this.#actions.showName(!player.public), showingLabel(player));
    return makeNote("Your name here is ", name, ". ", makeLinkButton(this.#actions.rename, "Change name"), " · ", showing);
  }

  /** @param {ChallengeState} state */
  #drawResults(state) {
    const { challenge, shown: items, canShowMore, isBehind } = state;
    const { total } = state.results;
    const { showMore, download } = this.#actions;
    const buttons = [
      canShowMore && makeButton({}, showMore, "More results"),
      challenge.mine && makeButton({ title: "One row for each player" }, () => download("players"), "Download CSV"),
      challenge.mine && challenge.items.length > 1 && makeButton({}, () => download("items"), "CSV by puzzle"),
    ];
    this.#table.hidden = total === 0;
    replaceIfChanged(this.#table, makeResultsTable(state, this.#actions));
    this.#tellOfScrolling();
    const count = items.length < total ? `The first ${numberText(items.length)} of ${countText(total, "player")}.` : `${countText(total, "player")}.`;
    const nobody = challenge.closed ? "Nobody played." : "Nobody has played yet.";
    replaceIfChanged(
      this.#underTable,
      isBehind && make("p", { class: "error" }, BEHIND),
      makeNote(total ? sentences(count, RANKING) : nobody),
      buttons.some(Boolean) && makeActions(...buttons),
    );
  }
}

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

/** How a maker gets back in, once their browser has forgotten them. @param {string} question @param {string} [id] The challenge's, if it is known. */
function makeLostAccess(question, id) {
  const options = id ? ` --sign-in ${id}` : "";
  const steps = make(
    "div",
    { class: "lines" },
    make("p", {}, "Open your link to get back in. If you have none, run this in Stackpar’s folder on the server’s computer:"),
    make("p", {}, make("code", {}, `.venv/bin/stackpar challenges${options}`)),
    make("p", {}, "On Windows, begin it with ", make("code", {}, ".venv\\Scripts\\stackpar"), id ? ". It prints a link that signs you in." : ". It tells you the next step."),
  );
  return make("details", {}, make("summary", {}, question), steps);
}
