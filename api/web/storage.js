// What the browser remembers between visits. Where storage is forbidden, it lasts for this one.

const fallback = new Map();
const queues = new Map();

export function readStored(name) {
  try {
    return JSON.parse(localStorage.getItem(`stackpar.${name}`)) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function store(name, value) {
  try {
    localStorage.setItem(`stackpar.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}

/** Calls the listener with the value from before, whenever another tab remembers a new one. */
export function onChangedElsewhere(name, listener) {
  addEventListener("storage", ({ key, oldValue }) => key === `stackpar.${name}` && listener(JSON.parse(oldValue)));
}

/** Runs tasks of one name in turn: across tabs where the browser has locks, else within this one. */
export function withLock(name, task) {
  if (navigator.locks) return navigator.locks.request(`stackpar.${name}`, task);
  queues.set(name, (queues.get(name) ?? Promise.resolve()).then(task, task));
  return queues.get(name);
}
