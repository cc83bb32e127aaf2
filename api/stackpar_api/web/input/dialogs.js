// A dialog's buttons close it. `<form method="dialog">` would do that, but Firefox 115 lets the page's policy forbid it.

export function listenToDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("[data-cancels]")?.addEventListener("click", () => dialog.close());
    dialog.querySelector("#confirm-other")?.addEventListener("click", () => dialog.close("other"));
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      dialog.close("yes");
    });
  }
}
