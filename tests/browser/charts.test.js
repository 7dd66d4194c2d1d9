// The charts of `analyze holdem push-fold`, and the report's heads-up chart.
import assert from "node:assert/strict";

import { onPage, pageOf, table, testFitAndAccess } from "./support.js";

const html = pageOf("holdem", "push-fold", "--stacks", "10,25,8,40", "--ante", "0.1", "--prizes", "50,30,20");

onPage("each chart fills the hands that its heading counts", { html }, async (page) => {
  const charts = await page.locator(".charts figure").all();
  assert.equal(charts.length, 9);
  for (const chart of charts) {
    let combos = 0;
    for (const cell of await chart.locator(".in, .mixed").allTextContents()) {
      const [, kind, percent] = cell.match(/^..([so]?)(\d*)$/);
      combos += ({ "": 6, s: 4, o: 12 }[kind] * (percent || 100)) / 100;
    }
    const heading = await chart.locator("figcaption").textContent();
    assert.ok(Math.abs(combos / 13.26 - heading.match(/([\d.]+)%/)[1]) < 0.03, heading);
  }
});

testFitAndAccess("the charts", html);

onPage("the report's heads-up chart shows the deepest stacks of its table", { abridged: true }, async (page) => {
  for (const action of ["pushes", "calls"]) {
    const cells = await page.locator(`#push-fold .${action} li`).allTextContents();
    const expected = table("holdem-push-fold").map((row) => `${row.hand} ${row[action].split(" ").at(-1)}`);
    assert.deepEqual(cells.map((cell) => cell.trim().replace("*", "")), expected);
  }
});
