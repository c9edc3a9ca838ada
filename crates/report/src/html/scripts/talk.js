// Shows the slides one at a time, full screen. It tells the speaker's window by the event `turn`.

const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (document.querySelector(name));
const [start, stage, deck] = ["#present", "#screen", ".slides"].map(find);
const slides = [...deck.querySelectorAll(".slide")];
const SWIPE_PIXELS = 50;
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
  stage.dispatchEvent(new Event("turn"));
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
  // So that Back leaves the talk, and not the report.
  history.pushState("talk", "");
  fillScreen();
}

/** Where that is refused, the talk fills the window. */
function fillScreen() {
  stage.requestFullscreen?.().catch(() => {});
}

function close() {
  if (stage.hidden) return;
  stage.hidden = true;
  tellGames(slides[current], "rest");
  find("#presentation").append(deck);
  document.body.classList.remove("presenting");
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  if (history.state === "talk") history.back();
  stage.dispatchEvent(new Event("turn"));
  start.focus();
  scrollTo(0, scrolled);
}

const [next, previous] = [() => turn(1), () => turn(-1)];

function blank() {
  stage.classList.toggle("blank");
  stage.dispatchEvent(new Event("turn"));
}

/** @type {Record<string, () => unknown>} */
const keys = {
  arrowright: next,
  arrowdown: next,
  pagedown: next,
  " ": next,
  arrowleft: previous,
  arrowup: previous,
  pageup: previous,
  home: () => show(0),
  end: () => show(slides.length - 1),
  b: blank,
  ".": blank,
  r: () => show(current),
  n: () => find("#screen .show-notes").click(),
  f: fillScreen,
  escape: close,
};

/** A clicker's keys turn the slides, whatever was touched last. Tab gives a control its own keys back. */
let hasTabbed = false;

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key.toLowerCase();
  hasTabbed ||= key === "tab";
  const isControls = hasTabbed && event.target instanceof Element && event.target !== stage && /^( |arrow.*|home|end)$/.test(key);
  if (stage.hidden || isControls || !keys[key] || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  keys[key]();
}

/** @type {Touch | null} Where a finger came down, unless it has other work there. */
let swipe = null;
stage.addEventListener("touchstart", ({ touches, target }) => {
  const scroller = target instanceof Element ? target.closest(".scroll") : null;
  const scrolls = scroller !== null && scroller.scrollWidth > scroller.clientWidth;
  const isFree = target instanceof Element && !target.closest("canvas, input") && !scrolls;
  swipe = isFree && touches.length === 1 && (visualViewport?.scale ?? 1) <= 1 ? touches[0] : null;
});
stage.addEventListener("touchend", ({ changedTouches: [end] }) => {
  const [across, down] = swipe ? [swipe.clientX - end.clientX, swipe.clientY - end.clientY] : [0, 0];
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) turn(Math.sign(across));
});
addEventListener("keydown", press, { capture: true });
addEventListener("pointerdown", () => (hasTabbed = false));
addEventListener("popstate", close);
addEventListener("fullscreenchange", () => {
  // A browser leaves full screen to open the speaker's window.
  if (!document.fullscreenElement && !stage.classList.contains("with-speaker")) close();
});
addEventListener("beforeprint", close);
start.addEventListener("click", open);
find("#screen .next").addEventListener("click", next);
find("#screen .previous").addEventListener("click", previous);
find("#screen .close").addEventListener("click", close);
start.hidden = false;
