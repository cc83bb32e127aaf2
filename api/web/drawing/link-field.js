import { make, makeButton } from "./dom.js";

/**
 * A link in a field, with a button that copies it.
 * @param {string} label @param {string} url
 */
export function makeLinkField(label, url) {
  const field = make("input", { readonly: "", value: url, "aria-label": label });
  const button = makeButton({ "aria-live": "polite" }, copy, "Copy link");
  field.onfocus = () => field.select();
  button.onblur = () => (button.textContent = "Copy link");

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      button.textContent = "Copied";
    } catch {
      // Plain HTTP, as on a classroom's network, has only the old way.
      field.select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Copy by hand";
    }
  }

  return make("div", { class: "link-field" }, field, button);
}
