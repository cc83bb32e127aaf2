// Knows whether a request is keeping the player waiting.

const NOTICEABLE = 1000;

/** How to give up each request that is slow. @type {Set<() => void>} */
const slow = new Set();
let announce = () => {};

/**
 * Calls the listener with true when waiting begins, and with false when it ends.
 * @param {(isWaiting: boolean) => void} listener
 */
export function onWaiting(listener) {
  announce = () => listener(slow.size > 0);
}

export function stopWaiting() {
  for (const giveUp of slow) giveUp();
}

/** Returns the function to call when the request has ended. @param {() => void} giveUp */
export function beginWaiting(giveUp) {
  const timer = setTimeout(() => {
    slow.add(giveUp);
    announce();
  }, NOTICEABLE);
  return () => {
    clearTimeout(timer);
    if (slow.delete(giveUp)) announce();
  };
}
