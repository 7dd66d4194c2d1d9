// The page fits every screen, and is accessible.
import assert from "node:assert/strict";

import axe from "axe-core";

import { cutOff, onPage, phone } from "./support.js";

/** Both sides of each width at which the style changes, and a sweep between them. */
async function widthsToTry(page, textSize) {
  const SCROLLBAR = 15;
  const style = await page.locator("style").textContent();
  const widths = [320, 870, 1280, 1920];
  for (const [, length, unit] of style.matchAll(/\(max-width: ([\d.]+)(px|em)\)/g)) {
    const width = unit === "px" ? Number(length) : Math.floor(length * textSize) + SCROLLBAR;
    widths.push(width, width + 1);
  }
  for (let width = 340; width < 1160; width += 50) widths.push(width);
  return new Set(widths.filter((width) => width >= 320));
}

async function unfold(page, textSize) {
  await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), textSize);
  // A few starting hands stand for all.
  await page.evaluate(() => document.querySelectorAll(".by-hand tr:nth-child(n+4)").forEach((row) => row.remove()));
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
}

async function assertFits(page, width) {
  await page.setViewportSize({ width, height: 800 });
  assert.deepEqual(await cutOff(page), [], `at ${width}`);
  const scrolling = await page.locator("html, .scroll").evaluateAll((boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel ?? "the page"),
  );
  assert.deepEqual(scrolling, [], `at ${width}`);
}

for (const [percent, textSize] of [[100, 16], [150, 24]]) {
  onPage(`from 320 to 1920 pixels with text at ${percent}%, no column is cut off and nothing scrolls sideways`, { abridged: true }, async (page) => {
    await unfold(page, textSize);
    for (const width of await widthsToTry(page, textSize)) await assertFits(page, width);
  });
}

// A phone either enlarges the text, or zooms the page and so makes it narrower.
for (const [width, textSize] of [[390, 20], [390, 24], [390, 32], [260, 16]]) {
  onPage(`on a phone of ${width} pixels with text of ${textSize}, no columns collide`, phone(width), async (page) => {
    await unfold(page, textSize);
    await assertFits(page, width);
  });
}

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
