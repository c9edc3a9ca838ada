// Shows the slides one at a time, full screen.

const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (document.querySelector(name));
const [start, stage, deck] = ["#present", "#screen", ".slides"].map(find);
const slides = [...deck.children];
let [current, scrolled] = [0, 0];

/** @param {Element} slide @param {string} name */
function tellGames(slide, name) {
  slide.querySelectorAll(".game").forEach((game) => game.dispatchEvent(new Event(name)));
}

/** @param {number} place */
function show(place) {
  slides[current].classList.remove("current");
  tellGames(slides[current], "rest");
  current = place;
  slides[current].classList.add("current");
  tellGames(slides[current], "begin");
  find("#screen .count").textContent = `${current + 1} / ${slides.length}`;
  stage.classList.remove("blank");
  stage.focus();
}

/** @param {number} by */
function turn(by) {
  if (slides[current + by]) show(current + by);
}

function open() {
  scrolled = scrollY;
  stage.prepend(deck);
  stage.hidden = false;
  document.body.classList.add("presenting");
  show(current);
  // Where full screen is refused, the talk fills the window.
  stage.requestFullscreen?.().catch(() => {});
}

function close() {
  if (stage.hidden) return;
  stage.hidden = true;
  tellGames(slides[current], "rest");
  find("#presentation").append(deck);
  document.body.classList.remove("presenting");
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  start.focus();
  scrollTo(0, scrolled);
}

const [next, previous] = [() => turn(1), () => turn(-1)];
const toggleNotes = () => stage.classList.toggle("with-notes");
/** @type {Record<string, () => unknown>} */
const keys = {
  arrowright: next,
  pagedown: next,
  " ": next,
  arrowleft: previous,
  pageup: previous,
  home: () => show(0),
  end: () => show(slides.length - 1),
  b: () => stage.classList.toggle("blank"),
  n: toggleNotes,
  escape: close,
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTaken =
    event.defaultPrevented ||
    (event.target instanceof HTMLButtonElement && key === " ") ||
    (event.target instanceof HTMLInputElement && key.startsWith("arrow"));
  if (stage.hidden || isTaken || !keys[key] || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  keys[key]();
});
addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) close();
});
addEventListener("beforeprint", close);
start.addEventListener("click", open);
find("#screen .next").addEventListener("click", next);
find("#screen .previous").addEventListener("click", previous);
find("#screen .show-notes").addEventListener("click", toggleNotes);
find("#screen .close").addEventListener("click", close);
start.hidden = false;
