// Draws a board on a canvas, for the report and for testers' phones. It knows no rule.

/**
 * @typedef {[x: number, y: number]} Foot
 * @typedef {[x: number, y: number, z: number, colour: number]} Piece
 *
 * @typedef {object} Sizes In pitches.
 * @property {number} ball Its radius.
 * @property {number} rise From one ball of a stack to the next.
 * @property {number} rod A peg's width.
 * @property {number} peg Its height.
 * @property {Foot} base
 * @property {number} thickness
 * @property {number} distance To the eye.
 * @property {[reach: number, top: number]} frame What has to fit. Boards side by side share it.
 *
 * @typedef {object} Replay
 * @property {Sizes} sizes
 * @property {{base: string[], pegs: string[], balls: string[][], light: boolean[]}} paints Shades of each part.
 * @property {Foot[]} rim The edge of the base, anticlockwise from above.
 * @property {{end: [number, number, number], name: string, bands: number} | null} ruler In place of the axes.
 * @property {boolean} grid
 * @property {[number: number, offset: number][][]} lines The columns and the ranks.
 * @property {Foot[]} pegs
 * @property {Foot[]} holes
 * @property {(Piece | null)[]} balls In the order of play; null in a hidden layer.
 * @property {Piece[][]} threats After each number of moves, if they are shown.
 * @property {Piece | null} better Where a better ball would have landed, shown after the last move.
 * @property {{foot: Foot, sign: string, proven: boolean, size: number, fill: string}[]} values Likewise, best first.
 * @property {number} first The number of moves that play starts from.
 * @property {number} end The last move that counts.
 * @property {Record<number, number[][]>} rows By the move that made them, as places in `balls`.
 * @property {string[]} scores After each number of moves, where rows are counted.
 * @property {string} verdict
 * @property {number[]} camera Yaw, pitch, zoom, and pan to the right and up.
 * @property {boolean} focus Whether the other balls make way for a row.
 * @property {boolean} numbers
 *
 * @typedef {{x: number, y: number, depth: number, scale: number}} Spot
 * @typedef {{moves: number, fallen: number, camera: number[]}} Pose
 */

export const ACCENT = "#ffb020";
const INK = "#1d2630";
const LABEL = "#4a5765";
/** As a share of the distance to the board, so that it is the same on every board. */
const LABEL_SIZE = 0.011;
/** Under row focus, the opacity of a ball that hides the row. All but the row are veiled too. */
const FADED = 0.15;
const VEIL = "#e0e5eb80";
export const FALL_MS = 320;
const DEGREES_A_PIXEL = 0.5;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Paints one pose, from the back to the front. */
export class Painter {
  /** @param {CanvasRenderingContext2D} pen @param {Replay} replay @param {Pose} pose */
  constructor(pen, replay, pose) {
    this.pen = pen;
    this.replay = replay;
    this.pose = pose;
    const [yaw, pitch, zoom, right, up] = pose.camera;
    const { thickness, frame: [reach, peg] } = replay.sizes;
    // The ruler's name does not shrink with the board.
    const [width, height] = [pen.canvas.width, pen.canvas.height - (replay.ruler ? 12 * devicePixelRatio : 0)];
    this.towards = [Math.sin((yaw * Math.PI) / 180), -Math.cos((yaw * Math.PI) / 180)];
    this.sin = Math.sin((pitch * Math.PI) / 180);
    this.cos = Math.cos((pitch * Math.PI) / 180);
    // The frame holds the board at every yaw, so that it does not breathe as it turns.
    const tall = (peg + thickness) * this.cos + 2 * reach * this.sin;
    this.zoom = 0.88 * zoom * Math.min(width / (2 * reach), Math.max(height, 1) / tall);
    const pan = this.zoom * Math.hypot(reach, peg / 2);
    const middle = this.zoom * this.cos * (peg / 2 - thickness);
    this.origin = [width / 2 - right * pan, height / 2 + middle + up * pan];
    this.rows = (pose.fallen === 1 && replay.rows[Math.min(pose.moves, replay.end)]) || [];
    this.winners = new Set(this.rows.flat());
    this.focused = replay.focus && this.rows.length > 0;
  }

  /** @param {number} x @param {number} y @param {number} z @returns {Spot} */
  see(x, y, z) {
    const right = y * this.towards[0] - x * this.towards[1];
    const away = -(x * this.towards[0] + y * this.towards[1]);
    const up = z * this.cos + away * this.sin;
    const depth = away * this.cos - z * this.sin;
    const scale = this.zoom / (1 + depth / this.replay.sizes.distance);
    return { x: this.origin[0] + right * scale, y: this.origin[1] - up * scale, depth, scale };
  }

  paint() {
    const { pen, replay, pose } = this;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    Object.assign(pen, { lineCap: "round", textAlign: "center", textBaseline: "middle" });
    this.base();
    const balls = replay.balls.slice(0, pose.moves).flatMap((piece, place) => {
      if (!piece) return [];
      const [x, y, rest, colour] = piece;
      const drop = place === pose.moves - 1 ? 1 - pose.fallen ** 2 : 0;
      const z = rest + drop * (replay.sizes.peg + 2 * replay.sizes.ball - rest);
      return [{ x, y, z, colour, place, spot: this.see(x, y, z) }];
    });
    const row = balls.filter((it) => this.focused && this.winners.has(it.place)).map((it) => it.spot);
    const hidesRow = (/** @type {Spot} */ { x, y, depth, scale }) =>
      row.some((it) => depth < it.depth && Math.hypot(x - it.x, y - it.y) < 1.3 * replay.sizes.ball * scale);
    const depth = (/** @type {Foot} */ [x, y]) => this.see(x, y, 0).depth;
    for (const [x, y] of [...replay.pegs].sort((a, b) => depth(b) - depth(a))) {
      let bare = 0;
      for (const ball of balls.filter((it) => it.x === x && it.y === y)) {
        this.rod(x, y, bare, ball.z - replay.sizes.rise / 2);
        this.ball(ball, hidesRow(ball.spot));
        bare = ball.z + replay.sizes.rise / 2;
      }
      this.rod(x, y, bare, replay.sizes.peg);
    }
    if (this.focused) {
      Object.assign(pen, { globalCompositeOperation: "source-atop", fillStyle: VEIL });
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
      pen.globalCompositeOperation = "source-over";
    }
    for (const [x, y, z, colour] of replay.threats[pose.moves] ?? []) {
      this.disc(this.see(x, y, z), 0.13, replay.paints.balls[colour][1], "#b3261e", 0.05);
    }
    // Painted last, so that it shows from every side.
    for (const row of this.rows) {
      const members = balls.filter((it) => row.includes(it.place));
      members.sort((a, b) => row.indexOf(a.place) - row.indexOf(b.place));
      this.line(members.map((it) => it.spot), ACCENT, 0.14);
      members.sort((a, b) => b.spot.depth - a.spot.depth);
      members.forEach((it) => this.ball(it, false));
    }
    // On top too, since it may have come to rest behind others. With a row on show, it marks the move that made it.
    const latest = balls.find((it) => it.place === pose.moves - 1);
    if (latest && !replay.numbers && latest.place < replay.end) {
      const ink = replay.paints.light[latest.colour] ? INK : "#fff";
      this.disc(latest.spot, 0.38 * replay.sizes.ball, "#0000", ink, 0.14 * replay.sizes.ball);
    }
    if (pose.moves === replay.balls.length) this.marks();
  }

  marks() {
    const { better, values, sizes } = this.replay;
    if (better) this.disc(this.see(better[0], better[1], better[2]), sizes.ball, "#0000", "#12804a", 0.08);
    for (const value of [...values].reverse()) {
      const spot = this.see(...value.foot, sizes.peg);
      const { size } = value;
      const half = size * spot.scale;
      this.pen.fillStyle = value.fill;
      if (value.proven) this.pen.fillRect(spot.x - half, spot.y - half, 2 * half, 2 * half);
      else this.disc(spot, size, value.fill, value.fill, 0.01);
      this.write(spot, value.sign, "#fff", 0.9 * size);
    }
  }

  base() {
    const { rim, paints, ruler, sizes: { thickness, distance } } = this.replay;
    const [top, bottom] = [0, -thickness].map((z) => rim.map(([x, y]) => this.see(x, y, z)));
    const eye = this.towards.map((it) => it * distance * this.cos);
    const sides = rim.flatMap(([x, y], from) => {
      const to = (from + 1) % rim.length;
      const [outX, outY] = [rim[to][1] - y, x - rim[to][0]];
      const shade = paints.base[Math.abs(outX) > Math.abs(outY) ? 2 : 1];
      const face = [top[from], top[to], bottom[to], bottom[from]];
      return (eye[0] - x) * outX + (eye[1] - y) * outY > 0 ? [{ face, shade, depth: face[0].depth + face[1].depth }] : [];
    });
    const isRulerInFront = this.towards[1] < 0;
    if (!isRulerInFront) this.ruler();
    for (const { face, shade } of sides.sort((a, b) => b.depth - a.depth)) {
      this.fill(face, shade);
      this.line(face, shade, 0.01);
    }
    this.fill(top, paints.base[0]);
    if (isRulerInFront) this.ruler();
    if (!ruler) this.guides();
  }

  ruler() {
    if (!this.replay.ruler) return;
    const { end: [half, y, z], name, bands } = this.replay.ruler;
    const width = 0.4 * this.replay.sizes.ball;
    for (let band = 0; band < bands; band++) {
      const [from, to] = [band, band + 1].map((it) => half * ((2 * it) / bands - 1));
      const corners = [[from, -width], [to, -width], [to, width], [from, width]];
      this.fill(corners.map(([x, out]) => this.see(x, y + out, z)), band % 2 ? "#fff" : INK);
    }
    const middle = this.see(0, y - width, z);
    const size = Math.max(LABEL_SIZE * this.replay.sizes.distance * middle.scale, 13 * devicePixelRatio);
    this.write({ ...middle, x: middle.x - size / 2, y: middle.y + size }, name, INK, size / middle.scale);
  }

  guides() {
    const { paints, grid, sizes: { base, thickness, distance } } = this.replay;
    this.replay.lines.forEach((offsets, axis) => {
      const edge = base[1 - axis];
      const near = Math.sign(this.towards[1 - axis]) || 1;
      const at = (/** @type {number} */ along, /** @type {number} */ out, z = 0) =>
        axis ? this.see(out, along, z) : this.see(along, out, z);
      // Seen end on, the numbers would fall on each other.
      const isNumbered = offsets.length > 1 && Math.abs(this.towards[1 - axis]) + this.sin > 0.45;
      for (const [, along] of grid ? offsets : []) this.line([at(along, -edge), at(along, edge)], `${paints.base[2]}4d`, 0.012);
      if (!isNumbered) return;
      const size = Math.max(LABEL_SIZE * distance, (13 * devicePixelRatio) / this.zoom);
      const out = (/** @type {number} */ letters) => near * (edge + letters * size);
      for (const [number, along] of offsets) this.write(at(along, out(1.5), -thickness), number, LABEL, size);
      this.write(at(0, out(3.6), -thickness), "xy"[axis], LABEL, size);
    });
    for (const [x, y] of this.replay.holes) {
      const spot = this.see(x, y, 0);
      this.pen.beginPath();
      this.pen.ellipse(spot.x, spot.y, 0.13 * spot.scale, 0.13 * spot.scale * this.sin, 0, 0, 7);
      this.pen.fillStyle = paints.base[3];
      this.pen.fill();
    }
  }

  /** @param {number} x @param {number} y @param {number} from @param {number} to */
  rod(x, y, from, to) {
    const top = Math.min(to, this.replay.sizes.peg);
    if (from >= top - 0.01) return;
    const ends = [this.see(x, y, from), this.see(x, y, top)];
    const { paints, sizes } = this.replay;
    this.line(ends, paints.pegs[0], sizes.rod);
    this.line(ends, paints.pegs[1], 0.45 * sizes.rod);
  }

  /** @param {{spot: Spot, colour: number, place: number}} ball @param {boolean} hidesRow */
  ball(ball, hidesRow) {
    const { pen, replay } = this;
    const { spot, colour, place } = ball;
    const [wins, isLate] = [this.winners.has(place), place >= replay.end];
    const [radius, shades] = [replay.sizes.ball, replay.paints.balls[colour]];
    const size = radius * spot.scale;
    const lit = pen.createRadialGradient(
      spot.x - 0.32 * size, spot.y - 0.44 * size, 0,
      spot.x - 0.08 * size, spot.y - 0.12 * size, 1.16 * size,
    );
    [0, 0.3, 0.7, 1].forEach((stop, shade) => lit.addColorStop(stop, shades[shade]));
    pen.globalAlpha = hidesRow ? FADED : isLate ? 0.5 : 1;
    this.disc(spot, radius, lit, wins ? ACCENT : shades[3], wins ? Math.max(0.055, (2 * devicePixelRatio) / spot.scale) : 0.01);
    pen.globalAlpha = 1;
    if (isLate) this.write(spot, "×", "#b3261e", 2.4 * radius);
    else if (replay.numbers && !hidesRow) this.write(spot, place + 1, replay.paints.light[colour] ? INK : "#fff", 0.85 * radius);
  }

  /**
   * @param {Spot} spot @param {number} radius @param {string | CanvasGradient} inside
   * @param {string} rim @param {number} width
   */
  disc(spot, radius, inside, rim, width) {
    Object.assign(this.pen, { fillStyle: inside, strokeStyle: rim, lineWidth: width * spot.scale });
    this.pen.beginPath();
    this.pen.arc(spot.x, spot.y, radius * spot.scale, 0, 2 * Math.PI);
    this.pen.fill();
    this.pen.stroke();
  }

  /** @param {Spot[]} spots @param {string} colour @param {number} width */
  line(spots, colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width * this.zoom });
    this.trace(spots);
    this.pen.stroke();
  }

  /** @param {Spot[]} spots @param {string} colour */
  fill(spots, colour) {
    this.pen.fillStyle = colour;
    this.trace(spots);
    this.pen.fill();
  }

  /** @param {Spot[]} spots */
  trace(spots) {
    this.pen.beginPath();
    for (const { x, y } of spots) this.pen.lineTo(x, y);
  }

  /** @param {Spot} spot @param {string | number} text @param {string} colour @param {number} size */
  write(spot, text, colour, size) {
    this.pen.font = `600 ${size * spot.scale}px system-ui, sans-serif`;
    this.pen.fillStyle = colour;
    this.pen.fillText(String(text), spot.x, spot.y);
  }
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {HTMLCanvasElement} canvas @param {(right: number, up: number) => void} turn In degrees. */
export function onDrag(canvas, turn) {
  let grip = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && event.isPrimary) canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) grip = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !canvas.hasPointerCapture(event.pointerId)) return;
    // Where a finger scrolls the page, its first moves still arrive here.
    const scrolls = event.pointerType === "touch" && getComputedStyle(canvas).touchAction !== "none";
    const [right, up] = [grip.x - event.x, event.y - grip.y];
    if (!scrolls || Math.abs(right) > Math.abs(up)) turn(right * DEGREES_A_PIXEL, scrolls ? 0 : up * DEGREES_A_PIXEL);
    grip = event;
  });
}

/** Keeps a canvas sharp. @param {HTMLCanvasElement} canvas @param {() => void} draw */
export function onResize(canvas, draw) {
  // A board that is folded away has no size, and costs nothing.
  canvas.width = 0;
  new ResizeObserver(([{ contentRect }]) => {
    canvas.width = Math.round(contentRect.width * devicePixelRatio);
    canvas.height = Math.round(contentRect.height * devicePixelRatio);
    draw();
  }).observe(canvas);
}
