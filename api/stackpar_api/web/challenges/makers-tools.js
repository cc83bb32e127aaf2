// What a challenge's maker can do. Whatever changes the results says so first.

import { hasPassed } from "../http/clock.js";
import { challengesUrl, redirect } from "../page/addresses.js";
import { askForText, askToConfirm } from "../page/dialogs.js";
import { saveFile } from "../page/dom.js";
import { harmless } from "../page/names.js";
import { momentText } from "../page/words.js";
import { deleteChallenge, readResultsFile } from "./network.js";

/** @import { actionsUntil } from "../page/failures.js" */
/** @import { Challenge, ChallengeChange, NamedPlayer } from "../schemas.d.ts" */
/** @import { ChallengeState } from "./state.js" */

const NOT_SAVED = "The change may not have been saved.";
const LATE_WINS = "Wins count again from now on. Those that were made while it was closed do not.";

/** @param {ChallengeState} state @param {ReturnType<typeof actionsUntil>} action @param {AbortSignal} signal */
export function makersTools(state, action, signal) {
  /** @param {ChallengeChange} fields */
  async function save(fields) {
    if (Object.keys(fields).length === 0) return "Nothing was changed.";
    if (fields.closes_at !== undefined && !(await agreesToClosingTime(fields.closes_at, state.challenge))) return;
    await state.change(fields);
    return "Saved.";
  }

  async function reopen() {
    const detail = `Its closing time will be erased. ${LATE_WINS}`;
    if (await askToConfirm({ question: "Reopen this challenge?", detail, yes: "Reopen" })) await state.reopen();
  }

  async function remove() {
    const detail = "Its link will stop working, and its results will be gone for good. The players keep their games.";
    if (!(await askToConfirm({ question: "Delete this challenge?", detail, yes: "Delete" }))) return;
    await deleteChallenge(state.challenge);
    if (!signal.aborted) redirect(challengesUrl());
  }

  /** @param {NamedPlayer} entrant @param {string} called */
  async function renameEntrant(entrant, called) {
    const detail = "You and the player see this name in these results, and they cannot change it. Leave it empty to give their own back.";
    const value = harmless(entrant.name);
    const name = await askForText({ question: `Rename ${called}`, detail, label: "Name", value, yes: "Save", mayBeEmpty: true });
    if (name !== null) await state.renameEntrant(entrant, name || null);
  }

  /** @param {NamedPlayer} entrant @param {string} called */
  async function removeEntrant(entrant, called) {
    const detail = "Their results here will be gone for good. They keep their games, and can join afresh under a neutral name while the challenge is open.";
    if (await askToConfirm({ question: `Remove ${called}?`, detail, yes: "Remove" })) await state.removeEntrant(entrant);
  }

  /** @param {"players" | "items"} rows */
  async function download(rows) {
    const name = `${harmless(state.challenge.name)} results${rows === "items" ? " by puzzle" : ""}.csv`;
    saveFile(name, await readResultsFile(state.challenge, rows));
  }

  return {
    save: action(NOT_SAVED, save),
    close: action(NOT_SAVED, () => state.change({ closed: true })),
    reopen: action(NOT_SAVED, reopen),
    remove: action("The challenge may not have been deleted.", remove),
    renameEntrant: action("The player may not have been renamed.", renameEntrant),
    removeEntrant: action("The player may not have been removed.", removeEntrant),
    download: action("The results could not be downloaded.", download),
  };
}

/**
 * Asks only if the time has passed, or if it opens a closed challenge.
 * @param {string | null} time @param {Challenge} [challenge] Unless it is still to be made.
 */
export async function agreesToClosingTime(time, challenge) {
  if (time && hasPassed(time)) {
    const effect = challenge ? "closed from now on, and all its results stay" : "closed, so nobody will be able to play it";
    const detail = `${momentText(time)} is in the past. The challenge will be ${effect}.`;
    return askToConfirm({ question: "That time has passed", detail, yes: "Use it anyway" });
  }
  return !challenge?.closed || askToConfirm({ question: "Reopen this challenge?", detail: LATE_WINS, yes: "Reopen" });
}
