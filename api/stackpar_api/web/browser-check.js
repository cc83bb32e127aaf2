// Tells a browser that is too old for the page so. It must run in any, so it is no module, and keeps to ES5.

(function () {
  var features = [window.HTMLDialogElement, window.reportError, Object.hasOwn, [].at, [].findLast];
  if (features.every(Boolean) && CSS.supports("translate", "0")) return;
  [].forEach.call(document.body.children, function (/** @type {HTMLElement} */ part) {
    part.hidden = part.id !== "too-old";
  });
})();
