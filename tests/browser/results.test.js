// The page of `analyze history`, as the program that `cargo test` built writes it.
import assert from "node:assert/strict";

import { cellsOf, inProject, onPage, pageOf, testFitAndAccess } from "./support.js";

const html = pageOf("history", inProject("docs/examples/session.txt"));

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

testFitAndAccess("the results", html);
