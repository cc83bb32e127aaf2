// Small helpers. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** An element. Attributes that begin with `--` are CSS variables. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  update(element, attributes);
  element.append(...children);
  return element;
}

export function makeButton(attributes, onClick, ...children) {
  const button = make("button", { type: "button", ...attributes }, ...children);
  button.onclick = () => onClick();
  return button;
}

/** Sets attributes and CSS variables. Null removes an attribute. */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Leaves the same text alone, which a screen reader would otherwise read out again. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Takes a yes or no for each button's id. Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(buttons) {
  for (const [id, isEnabled] of Object.entries(buttons)) byId(id).ariaDisabled = String(!isEnabled);
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
