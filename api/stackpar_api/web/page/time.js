// Pausing, giving up, and looking again.

/**
 * Resolves after some time, or as soon as the signal aborts.
 * @param {number} milliseconds @param {AbortSignal} [signal] @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener("abort", end);
  });
}

/** A signal that aborts with the first of these. The oldest browsers have no such thing built in. @param {...AbortSignal} signals */
export function firstOf(...signals) {
  const first = new AbortController();
  for (const signal of signals) signal.addEventListener("abort", () => first.abort(), { signal: first.signal });
  if (signals.some((signal) => signal.aborted)) first.abort();
  return first.signal;
}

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
