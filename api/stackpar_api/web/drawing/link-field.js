import { isOnlyReachableHere, publicUrl } from "../addresses.js";
import { make, makeButton } from "./dom.js";

/** Nothing, unless the page's links lead to loopback. */
export function makeLoopbackWarning() {
  const advice = ["For others to reach it, start the server with ", make("code", {}, "stackpar serve --lan"), "."];
  return isOnlyReachableHere() && make("p", { class: "warning" }, "This link works only on this computer. ", ...advice);
}

/**
 * One of the page's addresses as others reach it, in a field, with a button that copies it.
 * @param {string} label @param {string} address
 */
export function makeLinkField(label, address) {
  const url = publicUrl(address);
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

  return make("div", { class: "lines" }, make("div", { class: "link-field" }, field, button), makeLoopbackWarning());
}
