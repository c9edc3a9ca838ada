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
let [noticeTimer, isCutOff, isSending] = [0, false, false];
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

/**
 * Tries until the host answers, or gives null once `stop` is raised.
 * @param {string} path @param {{body?: string, stop?: AbortSignal}} request
 * @returns {Promise<{table: Table | null, refusal: string | null, isStale?: boolean} | null>}
 */
async function ask(path, { body, stop }) {
  const headers = { "x-phone": kept.get("phone"), "content-type": "application/json" };
  const signal = stop ?? AbortSignal.timeout(CALL_MS);
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body, signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response && answer && response.status !== 503) {
    if (isCutOff) tell("");
    isCutOff = false;
    return { ...answer, isStale: response.status === 409 };
  }
  if (response && [400, 413, 422].includes(response.status)) return { table: table ?? null, refusal: "The host could not read that." };
  if (stop?.aborted) return null;
  isCutOff = true;
  const cause = response?.status === 404 ? "This evening is over. Ask the host for the new link." : answer?.refusal;
  tell(cause ?? "The host cannot be reached. Nothing is lost. Trying again…", true);
  await new Promise((done) => setTimeout(done, RETRY_MS));
  return ask(path, { body, stop });
}

/** @param {Table | null} news */
function learn(news) {
  // Two answers can pass each other on the way.
  if (news && table?.number === news.number && table.revision > news.revision) return;
  if (news && !programme.boards.some((board) => board.id === news.board)) return location.reload();
  if (news !== table) show((table = news));
}

/** @returns {[path: string, body: {step?: number}][]} Those that are not answered yet, from any tab. */
export const calls = () => kept.get("calls") ?? [];

async function sendCalls() {
  const [first] = calls();
  document.body.classList.toggle("sending", first !== undefined);
  if (!first || isSending) return;
  isSending = true;
  const answer = await ask(first[0], { body: JSON.stringify(first[1]) });
  isSending = false;
  const later = calls().filter((it) => JSON.stringify(it) !== JSON.stringify(first));
  const isRefused = answer?.refusal && !answer.isStale;
  if (isRefused) tell(`${answer.refusal}${later.length > 0 ? " The taps after it did not count either." : ""}`);
  kept.set("calls", isRefused ? [] : later);
  if (table?.number !== answer?.table?.number) waiting.abort();
  learn(answer?.table ?? null);
  await sendCalls();
}

/** A second tap while the first is on its way does nothing. @param {string} path @param {object} body */
export function call(path, body) {
  if (calls().length === 0) kept.set("calls", [[path, body]]);
  sendCalls();
}

/** @param {Table} at @param {Seat} seat */
const place = (at, seat) => ({ table: at.number, round: at.round, step: at.step, seat });

/** @param {Table} at @param {Seat} seat @param {string} deed */
export const act = (at, seat, deed, details = {}) => call("act", { ...place(at, seat), deed, ...details });

/**
 * A game on a real board does not wait for the network, so a recorder's taps queue up.
 * @param {Table} at @param {string} deed
 */
export function record(at, deed, details = {}) {
  const step = (calls().at(-1)?.[1].step ?? at.step - 1) + 1;
  kept.set("calls", [...calls(), ["act", { ...place(at, "near"), step, deed, ...details }]]);
  sendCalls();
}

async function listen() {
  const own = (waiting = new AbortController());
  const timer = setTimeout(() => own.abort(), WAIT_MS);
  if (table === null) await new Promise((done) => own.signal.addEventListener("abort", done));
  else {
    const answer = await ask(`table/${table?.revision ?? 0}`, { stop: own.signal });
    if (answer && !own.signal.aborted && (!table || answer.table?.revision !== table.revision)) learn(answer.table);
  }
  clearTimeout(timer);
  listen();
}

/** Calls back now, and whenever the table changes. @param {typeof show} onNews */
export async function follow(onNews) {
  show = onNews;
  // A phone that was locked may be waiting on a connection that is long dead.
  document.addEventListener("visibilitychange", () => waiting.abort());
  await sendCalls();
  listen();
}
