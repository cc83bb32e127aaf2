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
