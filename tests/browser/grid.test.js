// Choosing a starting hand in the grids.
import assert from "node:assert/strict";

import { cellsOf, onPage, phone, table } from "./support.js";

/** Each grid, and its result. */
const GRIDS = [["#grid", "#chosen"], ["#hit-grid", "#hit-chosen"]];

/** Whether all of it is on the screen, with nothing over it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const isOnTop = element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    return box.top >= -1 && box.bottom <= innerHeight + 1 && isOnTop;
  });

onPage("choosing a hand, by click or key, shows what it makes", { abridged: true }, async (page) => {
  const assertChosen = async (hand) => {
    assert.match(await page.locator("#chosen figcaption").innerText(), new RegExp(`^What ${hand} makes by the river`));
    const expected = table("holdem-starting-hands").filter((row) => row.hand === hand);
    const shown = await cellsOf(page, "#chosen tbody tr");
    assert.deepEqual(shown.map(([category]) => category), expected.map((row) => row.category));
    shown.forEach(([, chance], place) => assert.ok(Math.abs(parseFloat(chance) - 100 * expected[place].probability) <= 0.005));
  };
  await page.locator("#grid [value=AKs]").click();
  await assertChosen("AKs");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await assertChosen("AKo");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("#grid :focus").count(), 0);
});

onPage("choosing a hand shows its classes on the flop", { abridged: true }, async (page) => {
  await page.locator('#hit-grid [value="22"]').click();
  const chances = Object.fromEntries(await cellsOf(page, "#hit-chosen tbody tr"));
  assert.equal(Object.keys(chances).length, 20);
  assert.deepEqual([chances.set, chances["weak pair"], chances.overcards], ["10.78%", "88.00%", "0.00%"]);
  assert.equal(await page.locator("#chosen .chosen-hand").innerText(), "AA");
});

for (const width of [320, 390]) {
  onPage(`on a phone ${width} pixels wide, two taps on AKs choose AKs, and no tap moves the page`, phone(width), async (page) => {
    for (const [grid, result] of GRIDS) {
      const cell = page.locator(`${grid} [value=AKs]`);
      await cell.evaluate((cell) => cell.scrollIntoView({ block: "center" }));
      const box = await cell.boundingBox();
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      assert.equal(await page.locator(`${grid} [aria-pressed=true]`).getAttribute("value"), "AKs");
      assert.match(await page.locator(result).innerText(), /^What AKs makes/);
      assert.deepEqual(await cell.boundingBox(), box);

      const layouts = await page.locator(`${grid} button`).evaluateAll((cells) =>
        cells.map((cell) => {
          cell.dispatchEvent(new MouseEvent("click", { detail: 1 }));
          return `${cells[0].getBoundingClientRect().top} ${document.body.offsetHeight}`;
        }),
      );
      assert.equal(new Set(layouts).size, 1);
    }
  });
}

/** Tabs into a grid and goes by arrow keys to 72o, round the corners and back, checking at each turn. */
async function walk(page, grid, check) {
  await page.locator(`${grid} [value=AA]`).focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  for (const [key, times, hand] of [
    ["Home", 0, "AA"], ["ArrowDown", 12, "A2o"], ["ArrowRight", 7, "72o"], ["End", 1, "22"],
    ["ArrowUp", 6, "82s"], ["ArrowUp", 6, "A2s"],
  ]) {
    for (let press = 0; press < times; press++) await page.keyboard.press(key);
    assert.ok(await isInView(page.locator(`${grid} [value="${hand}"]:focus`)), `the cell of ${hand} in ${grid}`);
    assert.ok(await check(), `the result of ${hand} in ${grid}`);
  }
}

for (const [width, height] of [[1280, 800], [1024, 560]]) {
  onPage(`at ${width} by ${height}, the arrow keys keep the whole result in view`, { viewport: { width, height }, abridged: true }, async (page) => {
    for (const [grid, result] of GRIDS) await walk(page, grid, () => isInView(page.locator(result)));
  });
}

for (const [width, height, part] of [[900, 360, ".chosen figcaption"], [640, 360, ".readout"]]) {
  onPage(`at ${width} by ${height}, the arrow keys keep the hand's chief figure in view`, { viewport: { width, height }, abridged: true }, async (page) => {
    for (const [grid] of GRIDS) await walk(page, grid, () => isInView(page.locator(`.explorer:has(${grid}) ${part}`)));
  });
}
