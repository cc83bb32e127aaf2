// A challenge's screen: its puzzles, who sees the player's name, its results, and its maker's tools.

import { challengeUrl, gameUrl, puzzleUrl } from "../addresses.js";
import { PUZZLE_UIS } from "../puzzles/index.js";
import { dailyIdBefore, dayOf } from "../state/daily.js";
import { audienceText, challengeTitle, closingText, itemProgress, RANKING, streakText } from "../words/challenges.js";
import { parLabel } from "../words/score.js";
import { countText, numberText } from "../words/text.js";
import { setContentTitle, showContent } from "./content.js";
import { make, makeButton } from "./dom.js";
import { makeActions, makeName, makeNote, makeRow, makeSection, replaceIfChanged } from "./elements.js";
import { makeLinkField } from "./link-field.js";
import { makeResultsTable } from "./results.js";

/** @import { SettingsForm } from "../input/challenge-forms.js" */
/** @import { Challenge, ChallengeItem, ItemResult, Puzzles } from "../schemas.d.ts" */
/** @import { ChallengeState } from "../state/challenge.js" */

/**
 * @typedef {object} ChallengeActions
 * @property {(item: ChallengeItem) => void} play
 * @property {() => void} rename
 * @property {() => void} showMore
 * @property {() => void} download
 * @property {() => void} remove
 */

export class ChallengeScreen {
  #puzzles;
  #actions;
  #settingsForm;
  #items = make("ol", { class: "rows" });
  #playerNotes = make("div", { class: "lines" });
  #table = make("div", { class: "results", role: "region", "aria-label": "Results", tabindex: 0 });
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
      makeNote("Whoever has this link can see the results, and play until it closes."),
      makeLinkField("Link to this challenge", challengeUrl(challenge.id)),
    );
    const removal = makeActions(makeButton({ class: "risky" }, actions.remove, "Delete challenge"));
    const settings = make("div", { class: "lines" }, settingsForm.element, removal);
    showContent(
      challengeTitle(challenge),
      "",
      make("section", { "aria-label": "Puzzles" }, this.#items, this.#playerNotes),
      challenge.mine && invitation,
      makeSection("Results", this.#table, this.#underTable),
      challenge.mine && make("details", {}, make("summary", {}, "Rename, close or delete"), settings),
      day && make("p", {}, make("a", { href: challengeUrl(dailyIdBefore(day)) }, "The day before")),
    );
  }

  /** @param {ChallengeState} state */
  draw(state) {
    const { challenge, results } = state;
    const kind = dayOf(challenge) ? "The daily challenge" : `A challenge of ${countText(challenge.items.length, "puzzle")}`;
    setContentTitle(challengeTitle(challenge), `${kind} · ${closingText(challenge)}`);
    replaceIfChanged(this.#items, ...challenge.items.map((item, index) => this.#makeItem(challenge, item, results.me?.items[index])));
    replaceIfChanged(this.#playerNotes, ...this.#makePlayerNotes(state));
    this.#drawResults(state);
    this.#settingsForm.draw(challenge);
  }

  /** @param {Challenge} challenge @param {ChallengeItem} item @param {ItemResult | undefined} result */
  #makeItem(challenge, item, result) {
    const ui = PUZZLE_UIS[item.puzzle];
    const number = challenge.items.length > 1 ? `${item.number}. ` : "";
    const title = number + this.#puzzles[item.puzzle].title;
    const details = [
      makeNote(`${ui.subtitle(item)} · ${parLabel(item.par).toLowerCase()} ${numberText(item.par.length)}`),
      make("p", { class: result?.best ? "faint solved" : "faint" }, itemProgress(item, result)),
    ];
    const row = makeRow(title, details, this.#makePlayButton(challenge, item, result, title));
    row.prepend(make("div", { class: "thumbnail", "aria-hidden": true }, ui.makeThumbnail(item)));
    return row;
  }

  /**
   * @param {Challenge} challenge
   * @param {ChallengeItem} item
   * @param {ItemResult | undefined} result
   * @param {string} title
   */
  #makePlayButton({ closed }, item, result, title) {
    /** @param {string} href @param {string} label */
    const link = (href, label) => make("a", { class: "button", href, "aria-label": `${label} ${title}` }, label);
    if (item.game) return link(gameUrl(item.game), result?.best ? "View" : "Continue");
    if (closed) return link(puzzleUrl(item), "Practise");
    return makeButton({ class: "primary", "aria-label": `Play ${title}` }, () => this.#actions.play(item), "Play");
  }

  /** @param {ChallengeState} state */
  #makePlayerNotes({ challenge, player, hasJoined, needsName }) {
    const isToday = dayOf(challenge) && !challenge.closed;
    const isVisible = hasJoined || !challenge.closed;
    const renaming = makeButton({ class: "link" }, this.#actions.rename, "Change name");
    return [
      isToday && make("p", { class: "streak" }, streakText(player?.streak ?? { current: 0, longest: 0 })),
      challenge.closed && make("p", {}, "This challenge has closed, so wins no longer count here."),
      isVisible && makeNote(audienceText(challenge)),
      isVisible && player && !needsName && makeNote("Your name is ", make("strong", {}, makeName(player.name)), ". ", renaming),
    ];
  }

  /** @param {ChallengeState} state */
  #drawResults({ challenge, results }) {
    const hasAny = results.items.length > 0;
    const buttons = [
      results.next_cursor && makeButton({}, this.#actions.showMore, "More results"),
      challenge.mine && makeButton({}, this.#actions.download, "Download CSV"),
    ];
    this.#table.hidden = !hasAny;
    replaceIfChanged(this.#table, makeResultsTable(challenge, results));
    const nobody = challenge.closed ? "Nobody played." : "Nobody has played yet.";
    replaceIfChanged(this.#underTable, makeNote(hasAny ? RANKING : nobody), buttons.some(Boolean) && makeActions(...buttons));
  }
}
