// Small helpers. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** An element. Attributes that begin with `--` are CSS variables. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  update(element, attributes);
  element.append(...children);
  return element;
}

/** Sets attributes and CSS variables. Null removes an attribute. */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export const movesText = (count) => (count === 1 ? "1 move" : `${count.toLocaleString("en")} moves`);
