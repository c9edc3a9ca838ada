// What the browser tests share: a Chromium, a folder, and pictures if SCREENSHOTS names a folder for them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pegline-"));
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu"],
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

export const kept = (name) => process.env.SCREENSHOTS && path.join(process.env.SCREENSHOTS, name);
export const keep = (page, name, fullPage = false) => kept(name) && page.screenshot({ path: kept(`${name}.png`), fullPage });
