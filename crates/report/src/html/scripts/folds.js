// Opens the folds that a link or the printer needs.

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element) reveal(target.closest("a")?.hash ?? "");
});
reveal(location.hash);

// The style sheet does this too, but only in recent browsers.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll(".fold:not([open])");
  const toggle = () => closed.forEach((fold) => fold.toggleAttribute("open"));
  toggle();
  addEventListener("afterprint", toggle, { once: true });
});
