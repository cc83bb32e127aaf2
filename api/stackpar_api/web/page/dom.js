// Small helpers. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number | boolean | null>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child One that is false or missing is left out. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {Event} event */
export const targetOf = (event) => /** @type {Element} */ (event.target);

/**
 * An element. Attributes that begin with `--` are CSS variables.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  update(element, attributes);
  setChildren(element, ...children);
  return element;
}

/** @param {Attributes} attributes @param {() => void} onClick @param {...Child} children */
export function makeButton(attributes, onClick, ...children) {
  const button = make("button", { type: "button", ...attributes }, ...children);
  button.onclick = () => onClick();
  return button;
}

/** @param {Element} element @param {...Child} children */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Sets attributes and CSS variables. Null removes an attribute.
 * @param {HTMLElement} element @param {Attributes} attributes
 */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * Leaves the same text alone, which a screen reader would otherwise read out again.
 * @param {string} id @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Takes a yes or no for each button's id. Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Record<string, boolean>} buttons
 */
export function setEnabled(buttons) {
  for (const [id, isEnabled] of Object.entries(buttons)) update(byId(id), { "aria-disabled": !isEnabled });
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} name @param {Blob} blob */
export function saveFile(name, blob) {
  const url = URL.createObjectURL(blob);
  make("a", { href: url, download: name }).click();
  // The browser may not have begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
