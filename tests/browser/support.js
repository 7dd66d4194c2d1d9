// What the tests share. They drive reports/index.html in headless Chromium, and `cargo test` shows
// that the file is what `analyze all` writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { browser, REPORT } from "./browser.js";

after(() => browser.close());

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The page that a command writes, by the program that `cargo test` built. */
export function pageOf(...command) {
  const folder = mkdtempSync(join(tmpdir(), "page-"));
  const out = join(folder, "page.html");
  execFileSync(inProject("target/debug/analyze"), [...command, "-q", "-o", out]);
  const html = readFileSync(out, "utf8");
  rmSync(folder, { recursive: true });
  return html;
}

/** The rows of a generated table, none of which has a quoted cell. */
export function table(name) {
  const text = readFileSync(new URL(`../../data/${name}.csv`, import.meta.url), "utf8");
  const [names, ...rows] = text.trim().split("\n").map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, place) => [name, row[place]])));
}

/**
 * The report with every 60th hand of the 24 game, and those of the longest names. It loads in a
 * fraction of the time.
 */
function abridgedReport() {
  const isKept = (line, place) => place % 60 === 0 || /^<tr><th scope="row">1\d /.test(line);
  const isHand = (line) => /^<tr><th scope="row">\d+ \d+ \d+ \d+</.test(line);
  return readFileSync(REPORT, "utf8").split("\n").filter((line, place) => !isHand(line) || isKept(line, place)).join("\n");
}

/** A test on a fresh page, of the report or else of some `html`. It fails too if the page logs anything or makes a request. */
export function onPage(name, { abridged, html, ...options }, drive) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => request.url() === REPORT.href || complaints.push(request.url()));
    await (html || abridged ? page.setContent(html ?? abridgedReport()) : page.goto(REPORT.href));
    await drive(page);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}

export function testFitAndAccess(things, html) {
  for (const [width, colorScheme] of [[320, "light"], [390, "dark"], [820, "light"], [1280, "dark"]]) {
    const options = { html, colorScheme, viewport: { width, height: 800 } };
    onPage(`at ${width} pixels, in ${colorScheme} colours, ${things} fit and are accessible`, options, async (page) => {
      const isTooWide = (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth);
      assert.equal(await page.locator("html, .scroll").evaluateAll(isTooWide), false);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
      assert.deepEqual(violations.map((violation) => violation.id), []);
    });
  }
}

export const cellsOf = (page, rows) =>
  page.locator(rows).evaluateAll((rows) =>
    rows.filter((row) => row.checkVisibility()).map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
  );

export const phone = (width, height = 844) => ({ viewport: { width, height }, hasTouch: true, isMobile: true, abridged: true });

/** The text of each cell or button that spills out of its box, or lies where the reader cannot see it. */
export const cutOff = (page) =>
  page.evaluate(() => {
    const faults = [];
    const text = document.createRange();
    for (const cell of document.querySelectorAll("th, td, figcaption, button, .figures li")) {
      if (!cell.checkVisibility() || cell.textContent.trim() === "") continue;
      text.selectNodeContents(cell);
      const [inner, own] = [text.getBoundingClientRect(), cell.getBoundingClientRect()];
      const frame = cell.closest(".scroll, figure, body");
      const edge = frame.getBoundingClientRect().left + frame.clientLeft + frame.clientWidth;
      const right = Math.min(own.right, edge, document.documentElement.clientWidth);
      if (inner.left < own.left - 1 || inner.right > right + 1) faults.push(cell.textContent.trim());
    }
    return faults.slice(0, 5);
  });
