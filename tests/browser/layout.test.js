// The page fits every screen, and is accessible.
import assert from "node:assert/strict";

import axe from "axe-core";

import { cutOff, onPage } from "./support.js";

/** Both sides of each width at which the style changes, and a sweep between them. */
async function widthsToTry(page) {
  const style = await page.locator("style").textContent();
  const widths = [320, 870, 1280, 1920];
  for (const [, width] of style.matchAll(/\(max-width: (\d+)px\)/g)) widths.push(Number(width), Number(width) + 1);
  for (let width = 340; width < 1160; width += 50) widths.push(width);
  return new Set(widths);
}

onPage("from 320 to 1920 pixels, no column is cut off and nothing scrolls sideways", { abridged: true }, async (page) => {
  // A few starting hands stand for all.
  await page.evaluate(() => document.querySelectorAll(".by-hand tr:nth-child(n+4)").forEach((row) => row.remove()));
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  for (const width of await widthsToTry(page)) {
    await page.setViewportSize({ width, height: 800 });
    assert.deepEqual(await cutOff(page), [], `at ${width}`);
    const scrolling = await page.locator("html, .scroll").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel ?? "the page"),
    );
    assert.deepEqual(scrolling, [], `at ${width}`);
  }
});

for (const [width, colorScheme] of [[1280, "light"], [390, "dark"]]) {
  onPage(`${width} pixels wide in ${colorScheme}, it is accessible`, { viewport: { width, height: 800 }, colorScheme, abridged: true }, async (page) => {
    // One cell of each colour stands for the rest, which would be slow to audit.
    await page.evaluate(() => {
      for (const cell of document.querySelectorAll(".grid button")) {
        if (cell.parentElement.querySelector(`.${cell.className}`) !== cell) cell.remove();
      }
      document.querySelectorAll("#all-hands tr:nth-child(n+12)").forEach((row) => row.remove());
    });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`), []);
  });
}
