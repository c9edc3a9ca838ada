// What the browser tests share: the programs, a folder, and pictures if SCREENSHOTS names a folder for them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
export const CHROMIUM = process.env.CHROMIUM ?? which("chromium");
export const FIREFOX = process.env.FIREFOX ?? which("firefox-esr");

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pegline-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

export const lab = (...args) =>
  JSON.parse(execFileSync(process.env.PEGLINE, ["lab", ...args, "--format", "json"], { cwd: folder, maxBuffer: 1 << 26 }));

export const kept = (name) => process.env.SCREENSHOTS && path.join(process.env.SCREENSHOTS, name);
export const keep = (page, name, fullPage = false) => kept(name) && page.screenshot({ path: kept(`${name}.png`), fullPage });
