const INTERVAL = 3000;

/**
 * Calls `look` every few seconds while the page can be seen, and at once when the player or the network returns.
 * @param {(hasReturned: boolean) => Promise<void> | void} look @param {AbortSignal} signal
 */
export function keepLooking(look, signal) {
  let underWay = 0;
  /** @param {boolean} hasReturned */
  async function lookIfDue(hasReturned) {
    // A slow server is not asked again before it has answered.
    if (document.hidden || (underWay > 0 && !hasReturned)) return;
    underWay++;
    try {
      await look(hasReturned);
    } finally {
      underWay--;
    }
  }
  const timer = setInterval(() => lookIfDue(false), INTERVAL);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const type of ["focus", "online", "visibilitychange"]) addEventListener(type, () => lookIfDue(true), { signal });
}
