// Says why, if the page cannot start. It must run in any browser, so it is no module, and keeps to ES5.
(function () {
  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} cause The id of the paragraph that tells it. */
  function giveUp(cause) {
    part("loading").hidden = true;
    part(cause).hidden = false;
  }

  /** @param {HTMLLinkElement} link */
  function hasArrived(link) {
    try {
      return link.sheet !== null && link.sheet.cssRules.length > 0;
    } catch (refusal) { // eslint-disable-line no-unused-vars -- ES5 needs a name here.
      return false;
    }
  }

  var features = [window.HTMLDialogElement, window.reportError, Object.hasOwn, [].at, [].findLast];
  if (!features.every(Boolean) || !CSS.supports("translate", "0")) giveUp("too-old");
  else if (![].every.call(document.querySelectorAll("link[rel=stylesheet]"), hasArrived)) giveUp("not-loaded");

  // By then main.js has run, unless one of its modules is missing.
  addEventListener("load", function () {
    if (!part("loading").hidden) giveUp("not-loaded");
  });
  part("reload").onclick = function () {
    location.reload();
  };
})();
