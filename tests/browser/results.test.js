// The page of `analyze history`, as the program that `cargo test` built writes it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { cellsOf, onPage } from "./support.js";

function resultsPage() {
  const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "results-"));
  const out = join(folder, "results.html");
  execFileSync(inProject("target/debug/analyze"), ["history", inProject("docs/examples/session.txt"), "-q", "-o", out]);
  const html = readFileSync(out, "utf8");
  rmSync(folder, { recursive: true });
  return html;
}

const html = resultsPage();

onPage("the chart follows the hands in order of time, and the all-ins are listed", { html }, async (page) => {
  const heights = async (line) => {
    const points = await page.locator(`polyline.${line}`).getAttribute("points");
    return points.split(" ").map((point) => -Number(point.split(",")[1]));
  };
  const moves = (line) => line.slice(1).map((height, hand) => Math.sign(height - line[hand]));
  assert.deepEqual(moves(await heights("result")), [0, 1, -1, 1]);
  assert.deepEqual(moves(await heights("expected")), [0, 1, 1, -1]);
  const rows = await cellsOf(page, ".all-ins tbody tr");
  assert.deepEqual(rows.map((cells) => cells[0]), ["A♠A♦ against K♣K♥", "9♥8♥ against T♣T♦"]);
});

for (const [width, colorScheme] of [[320, "light"], [390, "dark"], [820, "light"], [1280, "dark"]]) {
  const options = { html, colorScheme, viewport: { width, height: 800 } };
  onPage(`at ${width} pixels, in ${colorScheme} colours, the results fit and are accessible`, options, async (page) => {
    const isTooWide = (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth);
    assert.equal(await page.locator("html, .scroll").evaluateAll(isTooWide), false);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
    assert.deepEqual(violations.map((violation) => violation.id), []);
  });
}
