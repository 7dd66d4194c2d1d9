// CHROMIUM names the browser, if it is not `chromium` on the PATH.
import { execSync } from "node:child_process";

import { chromium } from "playwright-core";

export const REPORT = new URL("../../reports/index.html", import.meta.url);

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  // On a desktop they take room from the page.
  ignoreDefaultArgs: ["--hide-scrollbars"],
});
