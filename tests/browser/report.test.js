// The report as its readers meet it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser } from "./chromium.js";
import { folder, keep, kept, lab } from "./setup.js";

const AWKWARD = `</script><b>bold</b> =1+1 "it's"`;
const ROWS = 12;
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const shipped = lab("--shipped", "-o", "shipped.html");

/** Opens a report for `use`, and fails on any complaint of the page and any request but its own. */
async function read(file, options, use) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(path.join(folder, file)).href;
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

const unfold = (page, folds) => page.$$eval(folds, (all) => all.forEach((fold) => (fold.open = true)));
const bottom = (locator) => locator.evaluate((it) => it.getBoundingClientRect().bottom);

/** What a board shows once its frame is drawn: a fingerprint, and how much of it is the row's colour. */
const seen = (canvas) =>
  canvas.evaluate(async (it) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const pixels = new Uint32Array(it.getContext("2d").getImageData(0, 0, it.width, it.height).data.buffer);
    return {
      print: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0),
      accent: pixels.filter((pixel) => pixel === 0xff20b0ff).length,
    };
  });

test("it is small, opens on the answer, and its game steps and turns", () =>
  read("shipped.html", { ...DESKTOP, reducedMotion: "reduce" }, async (page) => {
    assert.ok(fs.statSync(path.join(folder, "shipped.html")).size < 2_500_000);
    assert.ok((await page.textContent("#answer")).includes(shipped.ranking.answer.doubt));
    assert.ok((await bottom(page.locator("#answer"))) <= DESKTOP.viewport.height);
    assert.equal(await page.locator("details[open]").count(), 0);
    await keep(page, "answer");

    const [canvas, status] = ["canvas", ".status"].map((part) => page.locator(`#answer ${part}`));
    const won = await seen(canvas);
    const [, moves] = (await status.innerText()).match(/wins on move (\d+)/);
    assert.ok(won.accent > 0);
    await page.click("#answer .back");
    assert.equal(await status.innerText(), `Move ${moves - 1} of ${moves}`);
    assert.equal((await seen(canvas)).accent, 0);
    await canvas.press("ArrowRight");
    assert.deepEqual(await seen(canvas), won);

    await canvas.press("Shift+ArrowLeft");
    assert.notEqual((await seen(canvas)).print, won.print);
    await canvas.press("Shift+ArrowRight");
    assert.deepEqual(await seen(canvas), won);
    await canvas.dragTo(canvas, { sourcePosition: { x: 100, y: 100 }, targetPosition: { x: 200, y: 120 } });
    assert.notEqual((await seen(canvas)).print, won.print);

    await page.click("#ranking summary");
    await page.click("#ranking tbody a[href] >> nth=1");
    assert.ok(await page.isVisible(".board[open] canvas"));
    await unfold(page, ".fold");
    await keep(page, "unfolded", true);
  }));

test("a ball falls, and a game plays by itself", () =>
  read("shipped.html", DESKTOP, async (page) => {
    const canvas = page.locator("#answer canvas");
    await canvas.press("Home");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await canvas.press("ArrowRight");
    const after100ms = async () => {
      await page.clock.runFor(100);
      return canvas.evaluate((it) => it.toDataURL());
    };
    assert.notEqual(await after100ms(), await after100ms());
    await page.clock.runFor(300);
    assert.equal(await after100ms(), await after100ms());
    await canvas.press("Space");
    await page.clock.runFor(1200);
    assert.match(await page.innerText("#answer .status"), /^Move 3 of/);
  }));

test("the reader's brief and weights rank the boards as the lab does", () =>
  read("shipped.html", DESKTOP, async (page) => {
    const rows = () => page.$$eval(".ranking tbody tr", (all) => all.map((it) => ({ ...it.dataset })));
    const order = (standings) => standings.slice(0, ROWS).map((it) => it.board);
    await page.click("#ranking summary");
    assert.deepEqual(order(await rows()), order(shipped.ranking.standings));
    assert.equal(await page.locator(".whose:visible").count(), 0);
    await page.locator(".amount [type=number]").first().fill("0");
    assert.equal(await page.inputValue("[name=weight] >> nth=0"), "0");
    assert.match(await page.innerText(".whose:visible"), /by the study's own brief/);
    assert.notDeepEqual(order(await rows()), order(shipped.ranking.standings));

    const choose = async (audience, ...values) => {
      await page.selectOption("[name=audience]", audience);
      await page.$$eval("#choices [type=range]", (sliders, to) => {
        sliders.forEach((slider, at) => (slider.value = to[at]));
        sliders[0].dispatchEvent(new Event("input", { bubbles: true }));
      }, values.flat());
    };
    const held = new Set(JSON.parse(await page.getAttribute("#choices", "data-boards")).map((it) => it.board));
    const agree = async (audience, weights, wanted, [minutes, balls, base], ...flags) => {
      await page.setChecked("[name=shorter]", flags.includes("--shorter-is-fine"));
      await page.setChecked("[name=rule][value=swap]", flags.includes("--house-rules=swap"));
      const limit = (name, most) => page.fill(`[name=${name}]`, `${most ?? ""}`);
      await limit("minutes", minutes);
      await limit("balls", balls);
      await limit("base", base);
      await choose(audience, weights, wanted);
      const limits = { minutes, balls, base: base && 10 * base };
      const options = ["--audience", audience, "--weights", weights.join(), "--wanted-length", `${wanted}`];
      options.push(...Object.entries(limits).map(([name, most]) => `--max-${name}=${most ?? "any"}`));
      const standings = lab("--shipped", ...options, ...flags).ranking.standings.filter((it) => held.has(it.board));
      const shown = await rows();
      assert.deepEqual(order(shown), order(standings));
      shown.forEach((it, at) => assert.ok(Math.abs(it.score - standings[at].score) < 1e-4, it.board));
    };
    await agree("family", [1, 9, 2, 7, 5], 12, [6, 60, 19]);
    await agree("all", [6, 4, 4, 3, 3], 30, [3.5, 100], "--shorter-is-fine", "--house-rules=swap");
    await agree("expert", [6, 4, 4, 3, 10], 95, []);
    await keep(page, "ranking", true);

    await choose("all", [0, 0, 0, 0, 0], 40);
    assert.deepEqual(await rows(), []);
    await page.click("#choices [type=reset]");
    await page.waitForSelector("body:not(.own)");
    assert.deepEqual(order(await rows()), order(shipped.ranking.standings));
  }));

test("on a phone nothing overflows, and a finger steps and turns a board", () =>
  read("shipped.html", { ...PHONE, reducedMotion: "reduce" }, async (page) => {
    await keep(page, "phone");
    assert.match(await page.innerText("#answer .basis"), /simulated/i);
    assert.ok((await bottom(page.locator("#answer .basis"))) <= PHONE.viewport.height);
    await page.tap("#answer .back");
    assert.match(await page.innerText("#answer .status"), /^Move /);

    const canvas = page.locator("#answer canvas");
    const [before, { x, y }] = [await seen(canvas), await canvas.boundingBox()];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...across) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: across.map((it) => ({ x: x + it, y: y + 80 })) });
    await touch("touchStart", 60);
    await touch("touchMove", 160);
    await touch("touchEnd");
    assert.notEqual((await seen(canvas)).print, before.print);
    await page.click("#answer .reset");
    assert.deepEqual(await seen(canvas), before);

    await unfold(page, ".fold, .board:nth-of-type(4), .board:nth-of-type(4) details");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await page.$eval("#ranking .scroll", (it) => (it.scrollLeft = 400));
    assert.ok((await page.locator(".ranking tbody th").first().boundingBox()).x >= 0);
    await keep(page, "phone-unfolded", true);
  }));

/** The number of pages, on whichever of Letter and A4 takes more. */
async function print(page, name) {
  const pages = async (format) => {
    const pdf = await page.pdf({ format, path: kept(`${format}-${name}`) || undefined });
    return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
  };
  return Math.max(await pages("Letter"), await pages("A4"));
}

test("without scripts the figures and the text remain, and it prints to six pages", () =>
  read("shipped.html", { ...DESKTOP, javaScriptEnabled: false }, async (page) => {
    assert.ok(await page.isVisible("#answer .view svg"));
    assert.match(await page.innerText("#answer figcaption"), /wins on move/);
    assert.equal(await page.locator("button:visible").count(), 0);
    const pages = await print(page, "shipped.pdf");
    assert.ok(pages > 1 && pages <= 6, `${pages} pages`);
    await page.click("#ranking summary");
    assert.equal(await page.locator(".ranking tbody tr:visible").count(), ROWS);
  }));

test("the talk is shown full screen, and users' words stay text", () => {
  const log = `${AWKWARD}.txt`;
  fs.mkdirSync(path.join(folder, path.dirname(log)), { recursive: true });
  fs.copyFileSync(new URL("../../assets/figures.txt", import.meta.url), path.join(folder, log));
  const game = { source: { own: shipped.results.at(-1).typical }, first: 3, last: 5 };
  const talk = [
    { content: "title" },
    { content: { game }, heading: AWKWARD, caption: `${AWKWARD} `.repeat(200), notes: AWKWARD },
  ];
  fs.writeFileSync(path.join(folder, "own.json"), JSON.stringify({ ...shipped, talk }));
  lab("--study", "own.json", "--title", AWKWARD, "--records", log, "--with-notes", "-o", "own.html");

  return read("own.html", DESKTOP, async (page) => {
    assert.equal(await page.title(), `${AWKWARD} · Pegline`);
    assert.equal(await page.innerText("h1"), AWKWARD);
    assert.equal(await page.textContent("#method li code"), path.basename(log));
    assert.equal(await page.locator("b", { hasText: "bold" }).count(), 0);
    assert.ok((await print(page, "own.pdf")) <= 6);

    await page.click("#present");
    await page.waitForFunction(() => document.fullscreenElement?.id === "screen");
    assert.equal(await page.innerText(".slide:visible h3"), AWKWARD);
    await page.keyboard.press("PageDown");
    assert.equal(await page.innerText("#screen .count"), "2 / 2");
    await page.locator(".slide:visible .status", { hasText: "White to move" }).waitFor();
    const [board, caption] = await Promise.all(
      ["canvas", "div.words"].map((part) => page.locator(`.slide:visible ${part}`).first().boundingBox()),
    );
    assert.ok(board.height > 300 && board.x + board.width <= caption.x);
    await keep(page, "long-caption");

    const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
    assert.equal(await speaker.innerText(".said"), AWKWARD);
    assert.equal(await page.locator(".notes:visible").count(), 0);
    await speaker.locator(".clock", { hasText: /^0:0[1-9]$/ }).waitFor();
    await speaker.keyboard.press("Tab");
    await speaker.keyboard.press("ArrowLeft");
    assert.equal(await page.innerText("#screen .count"), "1 / 2");
    assert.equal(await speaker.innerText(".coming h3"), AWKWARD);
    assert.ok(await speaker.isVisible(".coming .view svg"));
    await keep(speaker, "speaker");
    await page.keyboard.press("b");
    assert.equal(await page.locator(".slide:visible").count(), 0);
    await Promise.all([speaker.waitForEvent("close"), page.keyboard.press("Escape")]);
    assert.ok(await page.isVisible("#answer"));
  });
});

test("a clicker and a swipe turn the slides whatever was touched, and Back leaves only the talk", () =>
  read("shipped.html", { ...DESKTOP, hasTouch: true }, async (page) => {
    const number = async () => parseInt(await page.innerText("#screen .count"));
    const turned = async (deed) => -(await number()) + (await deed().then(number));
    const pressed = (key) => turned(() => page.keyboard.press(key));
    await page.click("#present");
    const place = await page.$$eval(".slide", (all) => all.findIndex((it) => it.querySelector("canvas")));
    await page.$eval("#screen .next", (next, times) => Array.from({ length: times }, () => next.click()), place);
    await page.click(".current canvas >> nth=0");
    assert.deepEqual([await pressed("ArrowDown"), await pressed("ArrowUp")], [1, -1]);
    await page.click(".current .back >> nth=0");
    assert.deepEqual([await pressed(" "), await pressed("ArrowLeft")], [1, -1]);
    await page.keyboard.press(".");
    assert.equal(await page.locator(".slide:visible").count(), 0);
    await page.keyboard.press(".");

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...across) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: across.map((x) => ({ x, y: 40 })) });
    const swipe = () => touch("touchStart", 500).then(() => touch("touchMove", 300)).then(() => touch("touchEnd"));
    assert.equal(await turned(swipe), 1);
    await page.goBack();
    assert.ok(await page.isVisible("#answer"));
  }));
