// The built site in Chromium, from a folder of a server that knows nothing of WebAssembly.
// CHROMIUM names the browser, if it is not `chromium` on the PATH.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

import { chromium } from "playwright-core";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

const server = createServer(async (request, response) => {
  const path = request.url.replace(FOLDER, "") || "index.html";
  try {
    const bytes = await readFile(new URL(`../dist/${path}`, import.meta.url));
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");

export const SITE = `http://127.0.0.1:${server.address().port}${FOLDER}`;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});

export async function close() {
  await browser.close();
  server.close();
}

/** Waits until every answer is there. */
export const settled = (page) =>
  page.waitForFunction(() => document.querySelector(".panel") && !document.querySelector("[aria-busy]"));
