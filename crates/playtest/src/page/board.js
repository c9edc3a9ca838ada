// The board in 3D, which turns under a finger, and its plan.

import { ACCENT, FALL_MS, Painter, calm, clamp, onDrag, onResize } from "./painter.js";
import { ball, box, make } from "./parts.js";

/**
 * @import { Piece, Pose, Replay } from "./painter.js"
 * @import { Board, Table } from "./host.js"
 */

/** A finger that moves fewer degrees than this has tapped. */
const TAP_DEGREES = 5;

export class View {
  /** It starts with the board's example of a row. @param {Board} board */
  constructor(board) {
    this.board = board;
    this.canvas = make("canvas", { role: "img", ariaLabel: `The board ${board.name}` });
    /** @type {Replay} */
    this.replay = { ...board.example, lines: [] };
    /** @type {Pose} */
    this.pose = { moves: this.replay.balls.length, fallen: 1, camera: [20, 30, 1, 0, 0] };
    /** @type {string[]} The pegs to mark. */
    this.marked = [];
    /** @type {(peg: string) => void} */
    this.onTap = () => {};
    this.dropped = -Infinity;
    this.frame = 0;
    let turned = 0;
    this.canvas.addEventListener("pointerdown", () => (turned = 0));
    this.canvas.addEventListener("click", (event) => turned < TAP_DEGREES && this.tap(event));
    onDrag(this.canvas, (right, up) => {
      turned += Math.hypot(right, up);
      const [yaw, pitch, ...rest] = this.pose.camera;
      this.pose.camera = [yaw + right, clamp(pitch + up, 5, 90), ...rest];
      this.draw();
    });
    onResize(this.canvas, () => this.draw());
  }

  /** Balls that are new since the last call fall, one after the other. @param {Table} table */
  show({ balls, result }) {
    const { rise } = this.replay.sizes;
    const pieces = balls.map(([peg, layer, colour]) => /** @type {Piece} */ ([...this.foot(peg), rise * (layer + 0.5), colour]));
    const [end, isFirst] = [result?.end ?? balls.length, this.replay.balls === this.board.example.balls];
    this.replay = { ...this.replay, balls: pieces, end, rows: { [end]: result?.rows ?? [] }, focus: true };
    if (isFirst || Math.abs(balls.length - this.pose.moves - 1) > 1) this.pose.moves = balls.length;
    this.draw();
  }

  draw() {
    this.frame ||= requestAnimationFrame((now) => {
      const { pose, replay } = this;
      this.frame = 0;
      if (pose.moves < replay.balls.length && now - this.dropped >= FALL_MS) [pose.moves, this.dropped] = [pose.moves + 1, now];
      pose.fallen = calm.matches ? 1 : Math.min((now - this.dropped) / FALL_MS, 1);
      if (this.canvas.width > 0) this.paint();
      if (pose.fallen < 1 || pose.moves < replay.balls.length) this.draw();
    });
  }

  paint() {
    const painter = this.painter();
    painter.paint();
    // The plan has these names too, so that it can be matched with a board that has been turned.
    const { pegs } = this.board;
    const [{ base: [, front], thickness, peg: top }, size] = [this.replay.sizes, (13 * devicePixelRatio) / painter.zoom];
    for (const { name, at } of pegs.filter((peg) => peg.at[1] === pegs[0].at[1] && painter.towards[1] < -0.3)) {
      painter.write(painter.see(this.foot(name)[0], -front - 1.5 * size, -thickness), "abcdefgh"[at[0] - 1], "#4a5765", size);
    }
    for (const peg of this.marked) {
      const tip = painter.see(...this.foot(peg), top);
      painter.line([painter.see(...this.foot(peg), 0), tip], `${ACCENT}b0`, 0.16);
      painter.disc(tip, 1.1 * size, ACCENT, "#fff", 0.1 * size);
      painter.write(tip, peg, "#1d2630", size);
    }
  }

  painter() {
    return new Painter(/** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d")), this.replay, this.pose);
  }

  /** @param {string} name */
  foot(name) {
    return this.replay.pegs[this.board.pegs.findIndex((peg) => peg.name === name)];
  }

  /** The peg whose upper half is nearest. @param {MouseEvent} event */
  tap({ offsetX, offsetY }) {
    const painter = this.painter();
    const away = (/** @type {string} */ peg) => {
      const spots = [1, 0.85, 0.7, 0.55].map((up) => painter.see(...this.foot(peg), up * this.replay.sizes.peg));
      return Math.min(...spots.map(({ x, y }, down) => 4 * down + Math.hypot(x / devicePixelRatio - offsetX, y / devicePixelRatio - offsetY)));
    };
    const [nearest] = this.board.pegs.map((peg) => peg.name).sort((a, b) => away(a) - away(b));
    if (away(nearest) < 40) this.onTap(nearest);
  }
}

/**
 * The base from above, with a button for each peg. A recorder sees each stack's top ball and height.
 * @param {Board} board @param {Table} table @param {string[]} marked @param {(peg: string) => void} onTap
 */
export function plan({ size: [width, depth], pegs }, table, marked, onTap) {
  const grid = box("plan");
  grid.style.setProperty("--width", String(width));
  grid.style.setProperty("--depth", String(depth));
  for (const { name, at: [x, y] } of pegs) {
    const stack = table.way === "recording" ? table.balls.filter((it) => it[0] === name) : [];
    const peg = make("button", { type: "button", ariaLabel: name, ariaPressed: String(marked.includes(name)), onclick: () => onTap(name) }, name);
    if (stack.length > 0) peg.append(make("small", {}, ball(stack[stack.length - 1][2]), String(stack.length)));
    peg.classList.toggle("full", !table.free.includes(name));
    peg.classList.toggle("last", table.balls.at(-1)?.[0] === name);
    peg.style.gridArea = `${depth + 1 - y} / ${x}`;
    grid.append(peg);
  }
  return box("base", grid);
}
