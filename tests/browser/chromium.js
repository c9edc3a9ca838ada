import { after } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM } from "./setup.js";

export const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] });
after(() => browser.close());
