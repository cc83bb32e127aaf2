// Knows whether a request is keeping the player waiting, and why.

/** @typedef {"slow" | "full"} Cause */

const NOTICEABLE = 1000;

/** The requests that have been noticed, each by the way to give it up. @type {Map<() => void, Cause>} */
const noticed = new Map();
let announce = () => {};

/**
 * Calls the listener with the cause of the waiting, and with null when it ends.
 * @param {(cause: Cause | null) => void} listener
 */
export function onWaiting(listener) {
  announce = () => listener([...noticed.values()].includes("full") ? "full" : noticed.size > 0 ? "slow" : null);
}

export function stopWaiting() {
  for (const giveUp of noticed.keys()) giveUp();
}

/** @param {() => void} giveUp */
export function beginWaiting(giveUp) {
  /** @param {Cause} cause */
  const notice = (cause) => {
    clearTimeout(timer);
    noticed.set(giveUp, cause);
    announce();
  };
  const timer = setTimeout(() => notice("slow"), NOTICEABLE);
  return {
    noteFull: () => notice("full"),
    end() {
      clearTimeout(timer);
      if (noticed.delete(giveUp)) announce();
    },
  };
}
