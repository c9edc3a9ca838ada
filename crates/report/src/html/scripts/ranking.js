// Ranks the boards again by the reader's brief and weights. The marks are the lab's; this only weighs them.

/**
 * @typedef {[(number | null)[], number, number[]]} Card Every mark but that for length, the mean moves, and each player's wins.
 *
 * @typedef {object} Board
 * @property {string} board
 * @property {string} name
 * @property {string} plan
 * @property {string | null} anchor
 * @property {string | null} flaws
 * @property {number} share What its flaws leave of its score.
 * @property {number} balls
 * @property {number} base In millimetres.
 * @property {string[]} rules
 * @property {boolean} isFlat
 * @property {boolean} isOut Whether the study's brief rules it out.
 * @property {Record<string, Card>} cards By audience.
 */

const sum = (/** @type {number[]} */ terms) => terms.reduce((total, term) => total + term, 0);
const points = (/** @type {number} */ share) => (100 * share).toFixed(0);

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {HTMLFormElement} form */
function choicesOf(form) {
  const data = new FormData(form);
  const limit = (/** @type {string} */ name) => Number(data.get(name) || Infinity);
  return {
    audience: String(data.get("audience")),
    most: { minutes: limit("minutes"), balls: limit("balls"), base: Math.round(1000 * limit("base")) / 100 },
    rules: data.getAll("rule"),
    only3d: data.has("solid"),
    readmits: data.has("readmit"),
    weights: data.getAll("weight").map(Number),
    wanted: Number(data.get("wanted")),
    shorterIsFine: data.has("shorter"),
    seconds: Number(form.dataset.seconds),
    leastMark: Number(form.dataset.leastMark),
  };
}

/** Those that fit, best first. @param {Board[]} boards @param {ReturnType<typeof choicesOf>} choices */
function rank(boards, choices) {
  const { audience, most, rules, only3d, readmits, weights, wanted, shorterIsFine, seconds, leastMark } = choices;
  const standings = boards.flatMap((board) => {
    if (!(audience in board.cards)) return [];
    const [measured, moves, wins] = board.cards[audience];
    const minutes = (moves * seconds) / 60;
    const isOut = (board.isOut && !readmits) || (board.isFlat && only3d);
    const isAllowed = !isOut && board.rules.every((rule) => rules.includes(rule));
    const fits = isAllowed && minutes <= most.minutes && board.balls <= most.balls && board.base <= most.base;
    const length = (shorterIsFine ? wanted : Math.min(moves, wanted)) / Math.max(moves, wanted);
    const marks = [...measured, length];
    const counted = [...measured.map((mark) => Math.max(mark ?? 1, leastMark)), length];
    const total = sum(marks.map((mark, at) => (mark === null ? 0 : weights[at])));
    const score = board.share * Math.exp(sum(counted.map((mark, at) => weights[at] * Math.log(mark))) / total);
    return fits && total > 0 ? [{ ...board, marks, minutes, wins, score }] : [];
  });
  return standings.sort((a, b) => b.score - a.score);
}

/** @param {ReturnType<typeof rank>[number]} standing @param {number} place */
function row(standing, place) {
  const model = /** @type {HTMLTemplateElement} */ (document.getElementById("row"));
  const line = /** @type {HTMLElement} */ (all(model.content, "tr")[0].cloneNode(true));
  const [[link], [flaws]] = [all(line, "a"), all(line, ".flaws")];
  Object.assign(line.dataset, { board: standing.board, score: standing.score });
  line.className = "";
  all(line, ".rank")[0].textContent = String(place + 1);
  all(line, "path")[0].setAttribute("d", standing.plan);
  link.textContent = standing.name;
  if (standing.anchor) link.setAttribute("href", `#${standing.anchor}`);
  else link.removeAttribute("href");
  Object.assign(flaws, { textContent: standing.flaws, hidden: !standing.flaws });
  const base = `${Math.round(standing.base) / 10} cm`;
  const figures = [standing.minutes.toFixed(1), String(standing.balls), base, standing.wins.map(points).join(" : ")];
  all(line, ".figure").forEach((cell, at) => (cell.textContent = figures[at]));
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
  const boards = /** @type {Board[]} */ (JSON.parse(form.dataset.boards ?? ""));
  const audience = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
  const [[body], [verdict]] = [all(section, "tbody"), all(section, "#verdict")];
  const [studyRows, studyChoices] = [all(body, "tr"), JSON.stringify(choicesOf(form))];

  function update() {
    const [choices, whom] = [choicesOf(form), audience.selectedOptions[0].text];
    const { weights, wanted, shorterIsFine } = choices;
    all(section, ".weight").forEach((it, at) => (it.textContent = String(weights[at])));
    all(section, ".wanted")[0].textContent = `${shorterIsFine ? "up to" : "near"} ${wanted} moves`;
    all(section, ".audience")[0].textContent = whom;

    const [isOwn, standings] = [JSON.stringify(choices) !== studyChoices, rank(boards, choices)];
    body.replaceChildren(...(isOwn ? standings.slice(0, Number(form.dataset.rows)).map(row) : studyRows));
    document.body.classList.toggle("own", isOwn);
    verdict.textContent = standings.length
      ? `By ${isOwn ? "your" : "the study's"} brief and weights, ${standings[0].name} comes first for ${whom}.`
      : "No board in this report fits that brief and has a score.";
  }

  for (const amount of all(form, ".amount")) {
    const [slider, box] = amount.querySelectorAll("input");
    slider.addEventListener("input", () => (box.value = slider.value));
    box.addEventListener("input", () => box.value && (slider.value = box.value));
    // What was typed may lie outside the slider's range.
    box.addEventListener("change", () => (box.value = slider.value));
  }
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  // The fields are reset only after the event.
  form.addEventListener("reset", () => setTimeout(update));
  form.hidden = false;
  update();
}

document.querySelectorAll("form").forEach(offer);
