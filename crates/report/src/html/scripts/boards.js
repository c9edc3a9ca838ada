// Boards that move. Every position comes worked out in a figure's `data-replay`.

import { FALL_MS, Painter, calm, clamp, onDrag, onResize } from "./painter.js";

/**
 * @typedef {import("./painter.js").Pose} Pose
 * @typedef {import("./painter.js").Replay} Replay
 */

const MOVE_MS = 560;
const DEGREES_A_KEY = 10;

/**
 * Gives a still figure a board and controls. It takes the events `begin` and `rest` from the talk.
 * @param {HTMLElement} figure
 */
function enliven(figure) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#player"));
  figure.append(template.content.cloneNode(true));
  const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (figure.querySelector(name));
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const replay = /** @type {Replay} */ (JSON.parse(figure.dataset.replay ?? ""));
  const last = replay.balls.length;
  /** @type {Pose} */
  const pose = { moves: last, fallen: 1, camera: [] };
  let [dropped, frame, timer] = [-Infinity, 0, 0];

  function draw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      pose.fallen = calm.matches ? 1 : Math.min((performance.now() - dropped) / FALL_MS, 1);
      if (canvas.width > 0) new Painter(pen, replay, pose).paint();
      if (pose.fallen < 1) draw();
    });
  }

  /** @param {number} moves */
  function go(moves) {
    const to = clamp(moves, 0, last);
    dropped = to === pose.moves + 1 ? performance.now() : -Infinity;
    pose.moves = slider.valueAsNumber = to;
    const score = replay.scores[to] ? ` · ${replay.scores[to]}` : "";
    const wins = to === replay.end && replay.rows[to] ? " ends the game" : "";
    part(".status").textContent = to === last ? replay.verdict : `Move ${to} of ${last}${wins}${score}`;
    draw();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    part(".play").textContent = "Play";
    part(".status").ariaLive = "polite";
  }

  function play() {
    pause();
    if (pose.moves === last) go(replay.first < last ? replay.first : 0);
    part(".play").textContent = "Pause";
    part(".status").ariaLive = "off";
    timer = setInterval(() => {
      go(pose.moves + 1);
      if (pose.moves === last) pause();
    }, MOVE_MS);
  }

  /** @param {number} moves */
  function step(moves) {
    pause();
    go(moves);
  }

  /** @param {number} right @param {number} up */
  function turn(right, up) {
    const [yaw, pitch, zoom, ...pan] = pose.camera;
    pose.camera = [yaw + right, clamp(pitch + up, 0, 90), clamp(zoom, 0.5, 12), ...pan];
    part(".reset").hidden = right === 0 && up === 0 && yaw === replay.camera[0] && pitch === replay.camera[1];
    draw();
  }

  function resetView() {
    pose.camera = replay.camera;
    turn(0, 0);
  }

  function rest() {
    resetView();
    step(last);
  }

  const toggle = () => (timer ? pause() : play());
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => step(pose.moves - 1),
    ArrowRight: () => step(pose.moves + 1),
    Home: () => step(0),
    End: () => step(last),
    " ": toggle,
    ShiftArrowLeft: () => turn(-DEGREES_A_KEY, 0),
    ShiftArrowRight: () => turn(DEGREES_A_KEY, 0),
    ShiftArrowUp: () => turn(0, DEGREES_A_KEY),
    ShiftArrowDown: () => turn(0, -DEGREES_A_KEY),
  };
  canvas.addEventListener("keydown", (event) => {
    const deed = keys[(event.shiftKey ? "Shift" : "") + event.key];
    if (!deed || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    deed();
  });

  onDrag(canvas, turn);
  part(".reset").addEventListener("click", resetView);
  part(".play").addEventListener("click", toggle);
  part(".back").addEventListener("click", keys.ArrowLeft);
  part(".forward").addEventListener("click", keys.ArrowRight);
  slider.addEventListener("input", () => step(slider.valueAsNumber));
  figure.addEventListener("rest", rest);
  figure.addEventListener("begin", () => {
    if (replay.first < last && !calm.matches) play();
  });

  onResize(canvas, draw);
  slider.max = String(last);
  part(".view").append(canvas, part(".reset"));
  figure.classList.add("live");
  rest();
}

for (const figure of document.querySelectorAll("figure")) {
  if (figure.dataset.replay) enliven(figure);
}
