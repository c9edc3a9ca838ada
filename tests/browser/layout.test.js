// Every kind of slide and section, with long words, on three screens and on paper, in two browsers.
// Playwright cannot drive a Firefox other than its own, so these tests use Puppeteer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, suite, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { CHROMIUM, FIREFOX, folder, keep, lab } from "./setup.js";

const WORD = "Donaudampfschifffahrtsgesellschaft";
const WORDS = `${WORD} chose this board after a long evening. Nobody could say why it plays so well.`;
const SCREENS = [[1280, 720], [844, 390], [360, 640]];
const BROWSERS = [
  { browser: "chrome", executablePath: CHROMIUM, args: ["--no-sandbox", "--disable-gpu"] },
  // Its full screen would not be of the size that is tested.
  { browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox: { "full-screen-api.enabled": false } },
];

const shipped = lab("--shipped", "-o", "shipped.html");
writeFullReport();

function writeFullReport() {
  const picture = `data:image/png;base64,${fs.readFileSync(new URL("../../docs/pictures/buried.png", import.meta.url), "base64")}`;
  const boards = shipped.ranking.standings.slice(0, 3).map(({ board, n, m }) => ({ board, n, m }));
  const score = "black_score";
  const charts = [{ curve: score }, { by_players: score }, { by_band: score }, "remedies", "map"]
    .concat(["lengths", "rows", "openings"].map((kind) => ({ [kind]: "average" })), { matrix: [score, "average"] })
    .map((kind) => ({ chart: { kind } }));
  const game = { source: { own: shipped.results.at(-1).typical }, first: 0 };
  const talk = ["title", { text: "blank" }, "recommendation", "ranking", { game }, { picture }, { boards }, { boards: boards.slice(0, 1) }]
    .concat(charts)
    .map((content) => ({ content, caption: WORDS, notes: WORDS }));
  fs.writeFileSync(path.join(folder, "full.json"), JSON.stringify({ ...shipped, talk, talk_style: { theme: "light", logo: picture } }));
  fs.copyFileSync(new URL("../../assets/figures.txt", import.meta.url), path.join(folder, `${WORD}${WORD}.txt`));
  const own = ["--title", `${WORD}${WORD}`, "--shortlist", `${boards[0].board}=${WORD}`, "--records", `${WORD}${WORD}.txt`];
  lab("--study", "full.json", ...own, "--with-notes", "-o", "full.html");
}

/** Runs in the page, and names all that cannot be read within `root`. */
function faultsOf(root) {
  const [faults, lines] = [[], []];
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: holder, data: text } = walker.currentNode;
    if (!text.trim() || holder.closest("title, option, .live .view svg") || !holder.checkVisibility()) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1);
    if (size < 11.95) faults.push(`“${text}” has ${size.toFixed(1)} pixels`);
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    // A line of a part that scrolls, or that ends in an ellipsis, counts as far as it shows.
    const frame = holder.closest(".scroll, .slide .words, .slide .status")?.getBoundingClientRect();
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const middle = (top + bottom) / 2;
      const line = { source: walker.currentNode, text, left, right: Math.min(right, frame?.right ?? right), top: middle - size / 2, bottom: Math.min(middle + size / 2, frame?.bottom ?? Infinity) };
      if (line.left < -1 || line.right > innerWidth + 1) faults.push(`“${text}” is out of reach`);
      lines.push(line);
    }
  }
  const boards = [...root.querySelectorAll(".view, img, .logo")].filter((it) => it.checkVisibility());
  for (const board of boards) {
    const { left, right, top, bottom, height } = board.getBoundingClientRect();
    if (board.matches(".view") && height < 0.2 * innerHeight) faults.push(`a board is ${height} pixels high`);
    lines.push({ source: board, text: board.className || "picture", left, right, top, bottom });
  }
  lines.sort((a, b) => a.top - b.top);
  lines.forEach((line, place) => {
    for (let next = place + 1; lines[next]?.top < line.bottom; next++) {
      if (line.source !== lines[next].source && overlap(line, lines[next])) faults.push(`“${line.text}” is on “${lines[next].text}”`);
    }
  });
  if (root.scrollWidth > root.clientWidth + 1) faults.push("it scrolls sideways");
  return [...new Set(faults)].slice(0, 12);
}

for (const options of BROWSERS) {
  suite(options.browser, () => {
    let browser;
    before(async () => (browser = await puppeteer.launch(options)));
    after(() => browser.close());

    async function read(file, [width, height], use) {
      const [page, errors] = [await browser.newPage(), []];
      page.on("pageerror", (error) => errors.push(error.message));
      await page.setViewport({ width, height });
      await page.goto(pathToFileURL(path.join(folder, file)).href);
      const result = await use(page, (name) => keep(page, `${options.browser}-${width}-${path.parse(file).name}-${name}`));
      assert.deepEqual(await page.evaluate(() => [innerWidth, innerHeight]), [width, height]);
      await page.close();
      assert.deepEqual(errors, []);
      return result;
    }

    /** The faults of the slide on show, and of all after it. */
    async function tour(page, shoot) {
      const [number, count] = await page.$eval("#screen .count", (it) => it.textContent.split(" / "));
      await shoot(number);
      const faults = (await page.$eval(".current", faultsOf)).map((fault) => `slide ${number}: ${fault}`);
      await page.keyboard.press("PageDown");
      return number === count ? faults : faults.concat(await tour(page, shoot));
    }

    for (const screen of SCREENS) {
      for (const file of ["shipped.html", "full.html"]) {
        test(`at ${screen.join(" × ")}, all of ${file} can be read`, () =>
          read(file, screen, async (page, shoot) => {
            await page.$$eval(".fold, .board:is(:nth-of-type(4), :nth-of-type(1)), .board details", (all) => all.forEach((it) => (it.open = true)));
            const faults = await page.$eval("body", faultsOf);
            await page.$eval("#present", (it) => it.click());
            assert.deepEqual(faults.concat(await tour(page, shoot)), []);
          }));
      }
    }

    for (const format of ["A4", "Letter"]) {
      test(`it prints to six pages of ${format}`, () =>
        read("shipped.html", SCREENS[0], async (page) => {
          const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
          const pages = text.split("\f").slice(0, -1);
          assert.ok(pages.length <= 6, `${pages.length} pages`);
          assert.match(pages[0], /The chief doubt/);
          assert.match(text, /Method/);
          assert.match(text, /The score and the marks/);
        }));
    }
  });
}
