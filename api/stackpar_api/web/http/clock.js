// The server's time, by which challenges close. A school's computer may be hours off.

let serverIsAheadBy = 0;

/** @param {Headers} headers */
export function noteServerTime(headers) {
  const time = Date.parse(headers.get("Date") ?? "");
  if (time) serverIsAheadBy = time - Date.now();
}

/** @param {string} time */
export const hasPassed = (time) => Date.parse(time) <= Date.now() + serverIsAheadBy;
