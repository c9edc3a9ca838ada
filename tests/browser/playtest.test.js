// An evening as its testers meet it: on small phones, by touch, with a host that gets killed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { browser } from "./chromium.js";
import { folder, keep, kept } from "./setup.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const AWKWARD = `<img src=x> =1+1 "it's"`;
/** The page takes quicker taps for double ones. */
const PAUSE_MS = 450;

const run = (...args) => execFileSync(process.env.PEGLINE, args, { cwd: folder, encoding: "utf8" });

async function startHost(context, log, ...options) {
  const child = spawn(process.env.PEGLINE, ["playtest", "-o", log, ...options], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => child.kill("SIGKILL"));
  const [link] = await once(readline.createInterface(child.stdout), "line");
  return { link, end: (signal) => child.kill(signal) && once(child, "exit") };
}

/** Fails on any complaint of the page, and any request to another place. */
async function openPhone(context, link) {
  const page = await browser.newPage(PHONE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (it) => it.type() === "error" && !it.text().startsWith("Failed to load") && faults.push(it.text()));
  page.on("request", (request) => request.url().startsWith(link) || faults.push(request.url()));
  context.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(link);
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).tap();
const sees = (page, text) => page.getByText(text).first().waitFor();

async function pressSlowly(page, name) {
  await page.getByRole("button", { name }).waitFor();
  await sleep(PAUSE_MS);
  await press(page, name);
}

/** Everything is on the screen at once, and no text is tiny. */
async function look(page, name) {
  await sleep(PAUSE_MS);
  await keep(page, `phone-${name}`);
  const { size, smallest } = await page.evaluate(() => ({
    size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    smallest: Math.min(...Array.from(document.querySelectorAll("main *"), (it) => parseFloat(getComputedStyle(it).fontSize))),
  }));
  assert.deepEqual([name, size, smallest >= 12], [name, [360, 640], true]);
}

async function sit(page, way, names, more = async () => {}) {
  await press(page, way);
  await page.getByLabel("Nickname").first().fill(names[0]);
  if (names[1]) await page.getByLabel("Nickname").last().fill(names[1]);
  await page.getByLabel("Age").first().selectOption("8-10");
  await more();
  await press(page, /Sit down|Join/);
}

async function drop(page, peg) {
  await sees(page, /[Tt]urn\. Tap a peg/);
  await press(page, peg);
  await press(page, `Drop on ${peg}`);
  await page.getByRole("button", { name: `Drop on ${peg}` }).waitFor({ state: "detached" });
}

async function claim(page, from, to) {
  await press(page, "Claim a row");
  await press(page, from);
  await press(page, to);
  await look(page, "claim");
  await press(page, "That is the row");
}

async function rate(page, fun, remark = "") {
  await page.getByLabel(fun).tap();
  await page.getByLabel("Remark").fill(remark);
  await pressSlowly(page, "Send");
}

/** Each game of a log, as its tags and its verdict. */
function logged(log) {
  const texts = fs.readFileSync(path.join(folder, log), "utf8").split(/^(?=\[Title )/m);
  const verdicts = run("judge", log).trim().split("\n");
  const tags = (text) => Array.from(text.matchAll(/^\[(.*?) (".*")\]$/gm), ([, name, value]) => [name, JSON.parse(value)]);
  return texts.map((text, place) => Object.fromEntries([...tags(text), ["verdict", verdicts[place]]]));
}

const some = (object, ...names) => names.map((name) => object[name]);

test("two phones play and a third records, through a killed host", async (context) => {
  const start = () => startHost(context, "evening.pegs", "--board", "4,4", "--board", "4,3");
  let host = await start();
  const [ann, bo, recorder] = await Promise.all([1, 2, 3].map(() => openPhone(context, host.link)));
  await look(ann, "start");
  await sit(ann, /start a table/, ["Ann"]);
  const code = await ann.locator(".code").textContent();
  await look(ann, "code");
  await sit(bo, /join a table/, [AWKWARD], () => bo.getByLabel("Table code").fill(code).then(() => look(bo, "join")));
  await sees(ann, "The first to line up 4 wins.");
  await look(ann, "rules");
  await pressSlowly(ann, "Start");
  const before = performance.now();
  await pressSlowly(bo, "Start");

  await sit(recorder, /Record a game/, ["Cy", "Di"], () => look(recorder, "names"));
  await recorder.getByLabel("Board", { exact: true }).selectOption("4x4x4,4");
  await sees(recorder, "line up 4");
  await look(recorder, "prototype");
  await pressSlowly(recorder, "Start");
  const record = async (peg, next) => {
    await pressSlowly(recorder, peg);
    await sees(recorder, `Move ${next}:`);
  };
  await recorder.getByRole("button", { name: "b2" }).dblclick({ delay: 40 });
  await record("d4", 3);
  await record("Undo", 2);
  await record("c3", 3);

  await drop(ann, "a1");
  await drop(bo, "a2");
  await drop(ann, "b1");
  await sees(bo, "Your turn");
  await host.end("SIGKILL");
  await press(bo, "b2");
  await press(bo, "Drop on b2");
  await sees(bo, "The host cannot be reached");
  await look(bo, "cut-off");
  await press(recorder, "b2");
  await press(recorder, "a4");
  await sees(recorder, "Not sent yet: 2");
  const { link } = host;
  host = await start();
  assert.equal(host.link, link);
  await Promise.all([ann.reload(), bo.reload()]);

  await drop(ann, "c1");
  await drop(bo, "c2");
  await claim(bo, "a2", "d2");
  await sees(ann, "There is no row from a2 to d2");
  await drop(ann, "d1");
  await drop(bo, "d4");
  await press(ann, "b3");
  await look(ann, "aim");
  await claim(ann, "a1", "d1");
  await sees(bo, "The row was made on move 7, and seen 1 move later.");
  const seconds = (performance.now() - before) / 1000;
  await rate(ann, "Great fun", AWKWARD);
  await look(ann, "rated");
  await bo.getByLabel("Not much").tap();
  await bo.reload();
  await look(bo, "rating");
  assert.equal(await bo.locator("img").count(), 0);
  await pressSlowly(bo, "Send");
  await sees(ann, "Game 2");

  await record("Undo", 4);
  await look(recorder, "recording");
  await press(recorder, "More…");
  await look(recorder, "more");
  await press(recorder, "Cy resigns");
  await rate(recorder, "All right");
  await sees(recorder, /^Di, how much fun/);
  await pressSlowly(recorder, "Skip");
  await sees(recorder, "Game 2");

  await press(ann, "Leave");
  await pressSlowly(ann, "Leave the table");
  await sees(bo, "Your partner has left");
  await look(bo, "over");
  assert.deepEqual(await host.end("SIGINT"), [0, null]);

  const [played, recorded, ...others] = logged("evening.pegs");
  assert.deepEqual(
    some(played, "verdict", "White", "Black age", "Black fun", "White fun", "Black remark", "Row made", "Row seen", "False claims"),
    ["Black 7", AWKWARD, "8-10", "100", "25", AWKWARD, "7", "8", "1"],
  );
  const times = played["Move seconds"].split(" ").map(Number);
  const sum = times.reduce((all, one) => all + one);
  assert.equal(times.length, 8);
  assert.ok(times[3] > 0.4 && sum < Number(played.Seconds) && Number(played.Seconds) < seconds, `${times} ${played.Seconds} ${seconds}`);
  assert.deepEqual(some(recorded, "verdict", "Black", "Ended", "White fun", "Black fun"), ["Draw", "Di", "White resigned", "50", undefined]);
  assert.match(fs.readFileSync(path.join(folder, "evening.pegs"), "utf8"), /^1\. b2 c3 2\. b2 \*$/m);
  assert.deepEqual(others, []);
});

test("the board turns under a finger, a tap on it aims, and the computer answers", async (context) => {
  const host = await startHost(context, "alone.pegs", "--board", "4x4x6-b2-b3-c2-c3,4", "--preset", "nordic");
  const page = await openPhone(context, host.link);
  await sit(page, /Against the computer/, ["Ann"], () => look(page, "opponent"));
  await pressSlowly(page, "Start");
  await sees(page, "Your turn");
  const picture = () => sleep(PAUSE_MS).then(() => page.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
  const [before, box, finger] = await Promise.all([picture(), page.locator("canvas").boundingBox(), page.context().newCDPSession(page)]);
  const touch = (type, ...xs) => finger.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y: box.y + 100 })) });
  await touch("touchStart", 150).then(() => touch("touchMove", 190)).then(() => touch("touchMove", 230)).then(() => touch("touchEnd"));
  assert.notEqual(await picture(), before);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 3);
  await press(page, /^Drop on/);
  await page.locator(".last").waitFor();
  await sees(page, "Your turn");
  await look(page, "computer");
  await host.end("SIGTERM");
  assert.deepEqual(logged("alone.pegs").map((game) => [game.Computer, game["Move seconds"].split(" ").length]), [["White", 2]]);
});

test("the largest board and its house rules fit one shared phone", async (context) => {
  const host = await startHost(context, "large.pegs", "--board", "8x8x8,5+no-space+swap");
  const page = await openPhone(context, host.link);
  await sit(page, /one phone/, ["W".repeat(24), "Bo"]);
  await look(page, "large-rules");
  await pressSlowly(page, "Start");
  await drop(page, "h8");
  await look(page, "large");
  await press(page, "Swap sides");
  await sees(page, "WWWW's turn");
});

test("the paper prints on two pages a board", async () => {
  run("playtest", "--board", "4,4", "--board", "8x8x8,5+swap", "--preset", "nordic", "-o", "sheets.html");
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.join(folder, "sheets.html")).href);
  const print = (format) => page.pdf({ format, path: kept(`sheets-${format}.pdf`) });
  const pdfs = [await print("A4"), await print("Letter")];
  assert.deepEqual(pdfs.map((pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length), [4, 4]);
  await page.close();
});
