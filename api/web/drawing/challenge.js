// A challenge's sheet: its puzzles, who sees the player's name, its results, and its maker's tools.

import { challengeUrl, gameUrl, puzzleUrl } from "../addresses.js";
import { LOOKS } from "../puzzles/index.js";
import { dailyIdBefore, dayOf } from "../state/daily.js";
import { audienceText, challengeTitle, closingText, itemProgress, RANKING, streakText } from "../words/challenges.js";
import { parLabel } from "../words/score.js";
import { countText, numberText } from "../words/text.js";
import { make, makeButton } from "./dom.js";
import { makeLinkField } from "./handing.js";
import { makeResultsTable } from "./results.js";
import { makeActions, makeName, makeNote, makeRow, makeSection, nameSheet, refill, showSheet } from "./sheet.js";

export class ChallengeSheet {
  #puzzles;
  #actions;
  #settingsForm;
  #items = make("ol", { class: "rows" });
  #standing = make("div", { class: "lines" });
  #table = make("div", { class: "results", role: "region", "aria-label": "Results", tabindex: 0 });
  #underTable = make("div", { class: "lines" });

  /** `settingsForm` is shown to the maker only. */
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
    showSheet(
      challengeTitle(challenge),
      "",
      make("section", { "aria-label": "Puzzles" }, this.#items, this.#standing),
      challenge.mine && invitation,
      makeSection("Results", this.#table, this.#underTable),
      challenge.mine && make("details", {}, make("summary", {}, "Rename, close or delete"), settings),
      day && make("p", {}, make("a", { href: challengeUrl(dailyIdBefore(day)) }, "The day before")),
    );
  }

  draw(contest) {
    const { challenge, results } = contest;
    const kind = dayOf(challenge) ? "The daily challenge" : `A challenge of ${countText(challenge.items.length, "puzzle")}`;
    nameSheet(challengeTitle(challenge), `${kind} · ${closingText(challenge)}`);
    refill(this.#items, ...challenge.items.map((item, index) => this.#makeItem(challenge, item, results.me?.items[index])));
    refill(this.#standing, ...this.#makeStanding(contest));
    this.#drawResults(contest);
    this.#settingsForm.draw(challenge);
  }

  #makeItem(challenge, item, result) {
    const look = LOOKS[item.puzzle];
    const number = challenge.items.length > 1 ? `${item.number}. ` : "";
    const title = number + this.#puzzles[item.puzzle].title;
    const details = [
      makeNote(`${look.subtitle(item)} · ${parLabel(item.par).toLowerCase()} ${numberText(item.par.length)}`),
      make("p", { class: result?.best ? "faint solved" : "faint" }, itemProgress(item, result)),
    ];
    const row = makeRow(title, details, this.#makeWayIn(challenge, item, result, title));
    row.prepend(make("div", { class: "thumbnail", "aria-hidden": true }, look.makeThumbnail(item)));
    return row;
  }

  #makeWayIn({ closed }, item, result, title) {
    const link = (href, label) => make("a", { class: "button", href, "aria-label": `${label} ${title}` }, label);
    if (item.game) return link(gameUrl(item.game), result?.best ? "View" : "Continue");
    if (closed) return link(puzzleUrl(item), "Practise");
    return makeButton({ class: "primary", "aria-label": `Play ${title}` }, () => this.#actions.play(item), "Play");
  }

  #makeStanding({ challenge, player, hasJoined, needsName }) {
    const isToday = dayOf(challenge) && !challenge.closed;
    const isVisible = hasJoined || !challenge.closed;
    const renaming = makeButton({ class: "link" }, this.#actions.rename, "Change name");
    return [
      isToday && make("p", { class: "streak" }, streakText(player?.streak ?? { current: 0, longest: 0 })),
      challenge.closed && make("p", {}, "This challenge has closed, so wins no longer count here."),
      isVisible && makeNote(audienceText(challenge)),
      isVisible && !needsName && makeNote("Your name is ", make("strong", {}, makeName(player.name)), ". ", renaming),
    ];
  }

  #drawResults({ challenge, results }) {
    const hasAny = results.items.length > 0;
    const buttons = [
      results.next_cursor && makeButton({}, this.#actions.showMore, "More results"),
      challenge.mine && makeButton({}, this.#actions.download, "Download CSV"),
    ];
    this.#table.hidden = !hasAny;
    refill(this.#table, makeResultsTable(challenge, results));
    const nobody = challenge.closed ? "Nobody played." : "Nobody has played yet.";
    refill(this.#underTable, makeNote(hasAny ? RANKING : nobody), buttons.some(Boolean) && makeActions(...buttons));
  }
}
