// What the browser remembers between visits. Where storage is forbidden, it lasts for this one.

const fallback = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`stackpar.${name}`)) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`stackpar.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
