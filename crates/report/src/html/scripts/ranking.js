// Ranks the boards again by the reader's choices. The marks are the lab's; this only weighs them.

/**
 * @typedef {object} Scorecard
 * @property {string} board
 * @property {string} label
 * @property {string} words
 * @property {string} anchor
 * @property {(number | null)[]} marks The last is for the study's own wanted length.
 * @property {number[]} lengths The mean length of each kind of player's games.
 *
 * @typedef {Record<string, Scorecard[]>} Scorecards By audience.
 */

const sum = (/** @type {number[]} */ terms) => terms.reduce((total, term) => total + term, 0);
const points = (/** @type {number} */ share) => (100 * share).toFixed(0);

/**
 * @param {Scorecard[]} cards
 * @param {{weights: number[], wanted: number, shorterIsFine: boolean, leastMark: number}} choices
 */
function rank(cards, { weights, wanted, shorterIsFine, leastMark }) {
  const near = (/** @type {number} */ moves) =>
    (shorterIsFine ? wanted : Math.min(moves, wanted)) / Math.max(moves, wanted);
  const standings = cards.flatMap((card) => {
    const length = card.marks.at(-1) === null ? null : sum(card.lengths.map(near)) / card.lengths.length;
    const marks = [...card.marks.slice(0, -1), length];
    const total = sum(marks.map((mark, at) => (mark === null ? 0 : weights[at])));
    const logarithms = marks.map((mark, at) => weights[at] * Math.log(Math.max(mark ?? 1, leastMark)));
    const score = Math.exp(sum(logarithms) / total);
    return total > 0 ? [{ ...card, marks, score }] : [];
  });
  return standings.sort((a, b) => b.score - a.score);
}

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {HTMLElement} model @param {ReturnType<typeof rank>[number]} standing @param {number} place */
function row(model, standing, place) {
  const line = /** @type {HTMLElement} */ (model.cloneNode(true));
  Object.assign(line.dataset, { board: standing.board, score: standing.score });
  all(line, "td")[0].textContent = String(place + 1);
  Object.assign(all(line, "a")[0], { href: `#${standing.anchor}`, textContent: standing.label });
  all(line, ".points")[0].textContent = points(standing.score);
  all(line, ".bar")[0].style.setProperty("--share", points(standing.score));
  all(line, ".mark").forEach((cell, at) => {
    const mark = standing.marks[at];
    cell.textContent = mark === null ? "–" : points(mark);
    cell.style.setProperty("--share", points(mark ?? 0));
  });
  return line;
}

/** @param {HTMLFormElement} form */
function offer(form) {
  const section = /** @type {HTMLElement} */ (form.parentElement);
  const cards = /** @type {Scorecards} */ (JSON.parse(form.dataset.scorecards ?? ""));
  const audience = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
  const sliders = /** @type {HTMLInputElement[]} */ (all(form, "[type=range]"));
  const [shorter] = /** @type {HTMLInputElement[]} */ (all(form, "[type=checkbox]"));
  const leastMark = Number(form.dataset.leastMark);
  const [[body], [verdict]] = [all(section, "tbody"), all(section, "#verdict")];
  const studyRows = all(body, "tr");
  const choices = () => [audience, ...sliders].map((it) => it.value).join() + shorter.checked;
  const studyChoices = choices();

  function update() {
    const values = sliders.map((slider) => slider.valueAsNumber);
    const [weights, wanted] = [values.slice(0, -1), values[values.length - 1]];
    const whom = audience.selectedOptions[0].text;
    all(form, "b").forEach((it, at) => (it.textContent = String(values[at])));
    all(section, ".weight").forEach((it, at) => (it.textContent = String(weights[at])));
    all(section, ".wanted")[0].textContent = `${shorter.checked ? "up to" : "near"} ${wanted} moves`;
    all(section, ".audience")[0].textContent = whom;

    const isOwn = choices() !== studyChoices;
    const standings = rank(cards[audience.value], { weights, wanted, shorterIsFine: shorter.checked, leastMark });
    const rows = isOwn ? standings.map((it, place) => row(studyRows[0], it, place)) : studyRows;
    body.replaceChildren(...rows);
    section.classList.toggle("own", isOwn);
    verdict.textContent = standings.length
      ? `By ${isOwn ? "your" : "the study's"} choices, ${standings[0].words} comes first for ${whom}.`
      : "Give a weight to something that was measured.";
  }

  form.addEventListener("input", update);
  // The fields are reset only after the event.
  form.addEventListener("reset", () => setTimeout(update));
  form.hidden = false;
  update();
}

document.querySelectorAll("form").forEach(offer);
