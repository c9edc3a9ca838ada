// A second window with the notes, the next slide and a timer. Its keys work the talk.

/** @param {ParentNode} parent @param {string} name */
const find = (parent, name) => /** @type {HTMLElement} */ (parent.querySelector(name));
const stage = find(document, "#screen");
/** @type {Window | null} */
let desk = null;
/** When the talk was opened, or its timer restarted. */
let began = 0;

function open() {
  desk = window.open("", "", "popup,width=1000,height=560");
  if (!desk) return;
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#speaker"));
  desk.document.title = "Speaker's notes";
  desk.document.head.append(find(document, "style").cloneNode(true));
  desk.document.body.append(template.content.cloneNode(true));
  desk.addEventListener("keydown", (event) => {
    if (!dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
  desk.addEventListener("pagehide", close);
  find(desk.document, ".clock").addEventListener("click", () => {
    began = Date.now();
    tick();
  });
  desk.setInterval(tick, 250);
  stage.classList.add("with-speaker");
  follow();
  tick();
}

function close() {
  desk?.close();
  desk = null;
  stage.classList.remove("with-speaker");
}

function tick() {
  const seconds = Math.floor((Date.now() - began) / 1000);
  if (desk) find(desk.document, ".clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function follow() {
  began = stage.hidden ? 0 : began || Date.now();
  if (stage.hidden) close();
  if (!desk) return;
  const [slide, page] = [find(stage, ".current"), desk.document];
  const notes = stage.querySelectorAll(".current + .notes p");
  const next = /** @type {HTMLElement | undefined} */ (stage.querySelector(".current ~ .slide")?.cloneNode(true));
  // A canvas is not copied with its picture, but the still figure is.
  next?.querySelectorAll(".live").forEach((game) => game.classList.remove("live"));
  const now = stage.classList.contains("blank") ? "The screen is blank" : find(slide, "h3").textContent;
  find(page, ".now").textContent = `${find(stage, ".count").textContent}: ${now}`;
  find(page, ".said").replaceChildren(...[...notes].map((it) => it.cloneNode(true)));
  find(page, ".then").textContent = next ? "Next" : "This is the last slide.";
  find(page, ".coming").replaceChildren(next ?? "");
}

stage.addEventListener("turn", follow);
find(stage, ".show-notes").addEventListener("click", () => (desk ? close() : open()));
addEventListener("pagehide", close);
