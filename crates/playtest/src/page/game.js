// A game that is being played or recorded.

import { plan } from "./board.js";
import { act, calls, programme, record } from "./host.js";
import { boardOf, box, button, choose, make, named, ownSeat, showScreen } from "./parts.js";

/**
 * @import { View } from "./board.js"
 * @import { Player, Table } from "./host.js"
 */

const DOUBLE_TAP_MS = 400;
/** An offer's buttons come unasked, under a finger that may be on its way to Drop. */
const SURPRISE_MS = 700;
let offeredAt = Infinity;
/** @type {string | null} The peg that the next ball is meant for. */
let aim = null;
/** @type {string[] | null} The ends pointed out so far, during a claim. */
let claim = null;
let lastTap = { target: "", time: 0 };
let position = "";

/** @param {Table} table @param {View} view */
export function play(table, view) {
  const now = `${table.number} ${table.round} ${table.step}`;
  if (position.split(" ", 2).join() !== now.split(" ", 2).join()) claim = null;
  if (position !== now) [position, aim] = [now, null];
  const [board, isRecording] = [boardOf(table), table.way === "recording"];
  const mover = table.players.find((it) => it.seat === table.turn) ?? table.players[0];
  const seat = mover.isOwn ? mover.seat : ownSeat(table);
  const again = () => play(table, view);
  const at = (/** @type {string} */ name) => board.pegs.find((peg) => peg.name === name)?.at;
  const drop = (/** @type {string} */ peg) => act(table, seat, "drop", { peg: at(peg) });

  /** @param {string} peg */
  function tap(peg) {
    if (claim) claim = claim.length < 2 ? [...claim, peg] : [peg];
    else if (!mover.isOwn || !table.free.includes(peg)) return;
    else if (isRecording) once(peg, () => record(table, "drop", { peg: at(peg) }));
    else if (aim === peg) return drop(peg);
    else aim = peg;
    again();
  }

  /** @param {string[] | null} ends */
  function setClaim(ends) {
    [claim, aim] = [ends, null];
    again();
  }

  function sendClaim() {
    const ends = claim?.map(at);
    setClaim(null);
    act(table, seat, "claim", { ends });
  }

  const isOffered = table.offer !== null && table.offer !== ownSeat(table);
  const claiming = [
    button("That is the row", sendClaim, "main", claim?.length !== 2),
    button("Back", () => setClaim(null), "quiet"),
  ];
  offeredAt = isOffered ? Math.min(offeredAt, performance.now()) : Infinity;
  const answer = (/** @type {string} */ deed) => () => performance.now() - offeredAt > SURPRISE_MS && act(table, seat, deed);
  const answering = [button("Play on", answer("play-on"), "main"), button("Agree a draw", answer("draw"))];
  const playing = [
    isRecording
      ? button("Undo", () => once("undo", () => record(table, "undo")), "", table.balls.length + calls().length === 0)
      : button(aim ? `Drop on ${aim}` : "Drop", () => aim && drop(aim), "main", !aim),
    table.takesClaims && button("Claim a row", () => setClaim([]), "", table.balls.length === 0),
    table.maySwap && mover.isOwn && button("Swap sides", () => act(table, seat, "swap")),
    button("More…", () => more(table), "quiet"),
  ];
  view.marked = claim ?? (aim ? [aim] : []);
  view.onTap = (peg) => (isRecording && !claim ? undefined : tap(peg));
  view.show(table);
  const focused = document.activeElement?.ariaLabel;
  showScreen(
    box("players", ...table.players.map((it) => box(it === mover ? "to-move" : "", named(it)))),
    make("p", { className: "status", role: "status" }, status(table, mover, isOffered)),
    box(
      isRecording ? "game recording" : "game",
      box("view", view.canvas),
      plan(board, table, view.marked, tap),
      box("deeds", ...(claim ? claiming : isOffered ? answering : playing)),
    ),
  );
  [...document.querySelectorAll("button")].find((it) => focused && it.ariaLabel === focused)?.focus();
}

/** Where one tap does something, a double tap must not do it twice. @param {string} target @param {() => void} deed */
function once(target, deed) {
  const isEcho = target === lastTap.target && performance.now() - lastTap.time < DOUBLE_TAP_MS;
  lastTap = { target, time: performance.now() };
  if (!isEcho) deed();
}

/** @param {Table} table @param {Player} mover @param {boolean} isOffered */
function status(table, mover, isOffered) {
  if (claim) return ["Tap the peg at one end of the row.", "Now the other end, or the same peg if it stands upright.", "Is that the row?"][claim.length];
  if (isOffered) return "The other player offers a draw.";
  if (table.offer) return "You have offered a draw.";
  const falseClaim = table.falseClaim ? `There is no row from ${table.falseClaim.join(" to ")}. ` : "";
  return falseClaim + prompt(table, mover);
}

/** @param {Table} table @param {Player} mover */
function prompt(table, mover) {
  if (table.free.length === 0) return "The board is full. Claim a row, or call it a draw under More.";
  if (table.way === "recording" && calls().length > 0) return `Go on tapping. Not sent yet: ${calls().length}.`;
  if (table.way === "recording") return `Move ${table.balls.length + 1}: tap the peg that ${mover.name} plays.`;
  if (!mover.isOwn) return `Waiting for ${mover.name}…`;
  const who = table.way === "one-phone" ? `${mover.name}'s turn` : "Your turn";
  return table.maySwap ? `${who}. Tap a peg, or swap to take ${programme.sides[0].name} over.` : `${who}. Tap a peg.`;
}

/** @param {Table} table */
function more(table) {
  const [own, seat] = [table.players.filter((it) => it.isOwn), ownSeat(table)];
  /** @type {Parameters<typeof choose>[1]} */
  const choices = own.map((it) => [own.length > 1 ? `${it.name} resigns` : "Resign", () => act(table, it.seat, "resign")]);
  if (typeof table.way === "string" || table.free.length === 0) {
    choices.push([table.way === "two-phones" ? "Offer a draw" : "Agree a draw", () => act(table, seat, "draw")]);
  }
  choose(boardOf(table).rules, [...choices, ["Stop this game", () => act(table, seat, "abandon")]], "Back to the game");
}
