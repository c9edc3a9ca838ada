// Talks to the host, who has the rules and the only true state. A call is kept on the phone until it
// is answered, and the host counts a call once however often it comes.

/**
 * @import { Replay } from "./painter.js"
 *
 * @typedef {{name: string, at: [number, number]}} Peg
 * @typedef {{id: string, name: string, isOffered: boolean, rules: string, size: number[], pegs: Peg[], example: Replay}} Board
 *
 * @typedef {object} Programme
 * @property {Board[]} boards
 * @property {{name: string, tint: string}[]} sides
 * @property {[kind: string, label: string][]} opponents
 * @property {string[]} ages
 * @property {[fun: number, label: string][]} fun
 * @property {{nickname: number, remark: number}} longest
 *
 * @typedef {"near" | "far"} Seat
 * @typedef {"one-phone" | "two-phones" | "recording" | {computer: string}} Way
 * @typedef {{seat: Seat, name: string, colour: number, isOwn: boolean, isReady: boolean, hasRated: boolean}} Player
 * @typedef {{headline: string, detail: string, end: number, rows: number[][]}} Result
 *
 * @typedef {object} Table
 * @property {number} number
 * @property {number} revision
 * @property {Way} way
 * @property {number | null} code
 * @property {"waiting" | "rules" | "playing" | "rating" | "over"} stage
 * @property {number} round
 * @property {number} step
 * @property {string} board
 * @property {Player[]} players
 * @property {[peg: string, layer: number, colour: number][]} balls
 * @property {string[]} free The pegs with room.
 * @property {Seat} turn
 * @property {boolean} maySwap
 * @property {boolean} takesClaims
 * @property {Seat | null} offer Who has offered a draw.
 * @property {string[] | null} falseClaim
 * @property {Result | null} result
 */

const RETRY_MS = 1000;
/** Longer than the host keeps a question waiting. */
const WAIT_MS = 25_000;
const CALL_MS = 5000;
const NOTICE_MS = 4000;

/** What outlasts a reload, for this evening only. */
export const kept = {
  get: (/** @type {string} */ name) => JSON.parse(localStorage.getItem(location.pathname + name) ?? "null"),
  set: (/** @type {string} */ name, /** @type {unknown} */ value) =>
    localStorage.setItem(location.pathname + name, JSON.stringify(value)),
};

if (!kept.get("phone")) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  kept.set("phone", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

/** @type {Programme} */
export const programme = await (await fetch("programme")).json();

const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
let [noticeTimer, isCutOff] = [0, false];
/** @type {Table | null | undefined} */
let table;
/** @type {(table: Table | null) => void} */
let show = () => {};
let waiting = new AbortController();

/** @param {string} text */
export function tell(text, staysUp = false) {
  clearTimeout(noticeTimer);
  Object.assign(notice, { textContent: text, hidden: !text });
  if (text && !staysUp) noticeTimer = setTimeout(tell, NOTICE_MS, "");
}

/** Tries until the host answers. @param {string} path @param {() => RequestInit} request */
async function ask(path, request) {
  const headers = { "x-phone": kept.get("phone"), "content-type": "application/json" };
  const response = await fetch(path, { headers, ...request() }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response && answer && response.status !== 503) {
    if (isCutOff) tell("");
    isCutOff = false;
    return { ...answer, isStale: response.status === 409 };
  }
  if (response && [400, 413, 422].includes(response.status)) return { table, refusal: "The host could not read that." };
  if (!response && request().signal?.aborted) return null;
  isCutOff = true;
  const lost = response?.status === 404 ? "This evening is over. Ask the host for the new link." : answer?.refusal;
  tell(lost ?? "The host cannot be reached. Nothing is lost. Trying again…", true);
  await new Promise((done) => setTimeout(done, RETRY_MS));
  return ask(path, request);
}

/** @param {Table | null} news */
function learn(news) {
  // Two answers can pass each other on the way.
  if (news && table?.number === news.number && table.revision >= news.revision) return;
  if (news && !programme.boards.some((board) => board.id === news.board)) return location.reload();
  if (news !== table) show((table = news));
}

async function sendKept() {
  const [path, body] = kept.get("call");
  document.body.classList.add("sending");
  const answer = await ask(path, () => ({ method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(CALL_MS) }));
  kept.set("call", null);
  document.body.classList.remove("sending");
  if (answer.refusal && !answer.isStale) tell(answer.refusal);
  if (table?.number !== answer.table?.number) waiting.abort();
  learn(answer.table);
}

/** One at a time: a second tap while the first is on its way does nothing. @param {string} path @param {object} body */
export async function call(path, body) {
  if (kept.get("call")) return;
  kept.set("call", [path, body]);
  await sendKept();
}

/** @param {Table} at @param {Seat} seat @param {string} deed */
export const act = (at, seat, deed, details = {}) => call("act", { seat, round: at.round, step: at.step, deed, ...details });

async function listen() {
  const own = (waiting = new AbortController());
  const timer = setTimeout(() => own.abort(), WAIT_MS);
  if (table === null) await new Promise((done) => own.signal.addEventListener("abort", done));
  else {
    const answer = await ask(`table/${table?.revision ?? 0}`, () => ({ signal: own.signal }));
    if (answer && !own.signal.aborted) learn(answer.table);
  }
  clearTimeout(timer);
  listen();
}

/** Calls back now, and whenever the table changes. @param {typeof show} onNews */
export async function follow(onNews) {
  show = onNews;
  // A phone that was locked may be waiting on a connection that is long dead.
  document.addEventListener("visibilitychange", () => waiting.abort());
  if (kept.get("call")) await sendKept();
  listen();
}
