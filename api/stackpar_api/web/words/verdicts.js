// What can be said of a move. Each verdict has a sign, so that none rests on its colour.

/** @typedef {keyof typeof VERDICTS} Verdict */

export const VERDICTS = {
  closer: { sign: "✓", name: "Closer" },
  promising: { sign: "✓?", name: "Best known way" },
  level: { sign: "=", name: "No closer" },
  further: { sign: "✕", name: "Further" },
  unknown: { sign: "?", name: "Not proven" },
};
