// Shows the screen that the table's stage calls for.

import { View } from "./board.js";
import { play } from "./game.js";
import { act, follow, kept, programme } from "./host.js";
import { boardOf, box, button, choose, make, named, ownSeat, showScreen } from "./parts.js";
import { chooseWay } from "./seating.js";

/** @import { Player, Table } from "./host.js" */

/** The same view stays through a game, so that it keeps its angle. */
let stage = { key: "", view: new View(programme.boards[0]) };
/** Whose rating is on screen. It is not drawn again, so that their typing is not disturbed. */
let rater = "";
let shownAt = 0;
/** A second tap meant for the screen before must not answer this one. */
const isSettled = () => performance.now() - shownAt > 350;

/** @param {Table} table */
function viewOf(table) {
  const key = `${table.number} ${table.round} ${table.board} ${table.stage === "rules"}`;
  if (stage.key !== key) stage = { key, view: new View(boardOf(table)) };
  return stage.view;
}

/** @param {Table} table */
const leave = (table, label = "Leave") =>
  button(label, () => choose("Leave this table?", [["Leave the table", () => act(table, ownSeat(table), "leave")]]), "quiet");

/** @param {Table} table */
function waiting(table) {
  showScreen(
    make("h1", {}, `Table ${table.number}`),
    make("p", {}, "Your partner opens the same link, chooses “Two phones: join a table”, and types this code."),
    make("p", { className: "code" }, String(table.code)),
    box("buttons", leave(table)),
  );
}

/** @param {Table} table */
function rules(table) {
  const [board, seat] = [boardOf(table), ownSeat(table)];
  const [first, second] = [0, 1].map((colour) => table.players.find((it) => it.colour === colour) ?? table.players[0]);
  const isReady = table.players.some((it) => it.isOwn && it.isReady);
  const arrange = (/** @type {string} */ id, /** @type {Player} */ who) => act(table, seat, "arrange", { board: id, first: who.seat });
  const offered = programme.boards.filter((it) => it.isOffered);
  const prototype = make(
    "select",
    { ariaLabel: "Board", onchange: () => arrange(prototype.value, first) },
    ...offered.map((it) => new Option(it.name, it.id, false, it === board)),
  );
  const isRecording = table.way === "recording";
  showScreen(
    make("h1", {}, `Game ${table.round + 1} `, !isRecording && make("small", {}, board.name)),
    isRecording && prototype,
    make("p", {}, board.rules),
    box("view", viewOf(table).canvas),
    make("p", { className: "note" }, `The marked balls are a row. Drag to turn the board.${table.takesClaims ? " Nobody will tell you of a row, so claim it." : ""}`),
    box("first", make("p", {}, named(first), " begins."), isRecording && button("Change", () => arrange(board.id, second))),
    box("buttons", leave(table), button(isReady ? "Waiting for your partner…" : "Start", () => isSettled() && act(table, seat, "begin"), "main", isReady)),
  );
}

/** @param {Table} table */
function rating(table) {
  const player = table.players.find((it) => it.isOwn && !it.hasRated);
  const key = `${table.number} ${table.round} ${player?.seat}`;
  if (rater === key) return;
  rater = key;
  const view = viewOf(table);
  Object.assign(view, { marked: [], onTap: () => {} });
  view.show(table);
  showScreen(
    make("h1", {}, table.result?.headline ?? ""),
    make("p", {}, table.result?.detail ?? ""),
    box("view", view.canvas),
    ...(player ? questions(table, player, key) : [make("p", {}, "Thank you. Your partner is still rating."), box("buttons", leave(table))]),
  );
}

/** @param {Table} table @param {Player} player @param {string} key */
function questions(table, player, key) {
  const draft = kept.get("rating")?.key === key ? kept.get("rating") : { key, fun: null, remark: "" };
  const keep = (/** @type {object} */ change) => kept.set("rating", Object.assign(draft, change));
  const send = (/** @type {number | null} */ fun) => isSettled() && act(table, player.seat, "rate", { rating: { fun, remark: draft.remark } });
  const mayGoBack = table.way === "recording" && table.players.every((it) => !it.hasRated);
  const done = button("Send", () => send(draft.fun), "main", draft.fun === null);
  const steps = programme.fun.map(([fun, label]) => {
    const onchange = () => {
      keep({ fun });
      done.disabled = false;
    };
    return make("label", {}, make("input", { type: "radio", name: "fun", checked: draft.fun === fun, onchange }), make("span", {}, label));
  });
  const remark = make("input", {
    ariaLabel: "Remark",
    placeholder: "A remark, if you like",
    maxLength: programme.longest.remark,
    value: draft.remark,
    oninput: () => keep({ remark: remark.value }),
  });
  return [
    make("h2", {}, named(player), ", how much fun was it?"),
    make("div", { className: "steps", role: "radiogroup", ariaLabel: "Fun" }, ...steps),
    remark,
    box("buttons", mayGoBack && button("Undo", () => isSettled() && act(table, player.seat, "undo"), "quiet"), button("Skip", () => send(null), "quiet"), done),
  ];
}

/** @param {Table} table */
function over(table) {
  showScreen(
    make("h1", {}, "Your partner has left"),
    make("p", {}, "Thank you for playing."),
    box("buttons", button("Back to the start", () => act(table, ownSeat(table), "leave"), "main")),
  );
}

let last = "";
follow((table) => {
  const now = `${table?.stage} ${table?.players.filter((it) => it.isOwn && it.hasRated).length}`;
  if (now !== last) {
    [last, shownAt, rater] = [now, performance.now(), ""];
    document.querySelector("dialog")?.close();
  }
  if (!table) chooseWay();
  else if (table.stage === "playing") play(table, viewOf(table));
  else ({ waiting, rules, rating, over })[table.stage](table);
});
