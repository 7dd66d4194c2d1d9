// The page on paper.
import assert from "node:assert/strict";

import { cutOff, onPage } from "./support.js";

/** The width within the margins, in pixels. */
const PAPERS = { A4: 703, Letter: 725 };

/**
 * Prints the page, and tells which sheet each row, and the top and bottom of each chart and card, is on.
 * Each gets a tiny link, since links are what a PDF holds as plain text.
 */
async function sheetsOfParts(page, format) {
  const parts = await page.evaluate(() => {
    const mark = (part, name, edge) => {
      const link = Object.assign(document.createElement("a"), { href: `mark:${name}` });
      link.style.cssText = `position: absolute; ${edge}: 2px; right: 2px; width: 2px; height: 2px`;
      part.style.position = "relative";
      part.append(link);
    };
    document.querySelectorAll("#all-hands tbody td:last-child").forEach((cell, place) => mark(cell, `row-${place}`, "top"));
    const parts = [...document.querySelectorAll("figure, .figures li, .puzzles li")];
    parts.forEach((part, place) => ["top", "bottom"].forEach((edge) => mark(part, `${edge}-${place}`, edge)));
    return parts.map((part) => part.textContent.trim().slice(0, 40));
  });

  const objects = (await page.pdf({ format })).toString("latin1").split("endobj");
  const marks = new Map();
  for (const object of objects) {
    const name = object.match(/\/URI \(mark:(.*?)\)/)?.[1];
    if (name) marks.set(object.match(/(\d+) 0 obj/)[1], name);
  }
  const sheets = new Map();
  objects.filter((object) => object.includes("/Annots")).forEach((object, sheet) => {
    for (const [, link] of object.match(/\/Annots \[(.*?)\]/s)[1].matchAll(/(\d+) 0 R/g)) sheets.set(marks.get(link), sheet);
  });
  return { parts, sheets };
}

for (const [format, level, search, rows] of [["A4", "hard", "", 323], ["Letter", "", "K", 455]]) {
  onPage(`on ${format}, all ${rows} matching rows print whole, and no chart or card is split`, {}, async (page) => {
    await page.locator("#level").selectOption(level);
    await page.locator("#search").fill(search);
    await page.locator("#game summary").nth(2).click();

    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: PAPERS[format], height: 1000 });
    assert.deepEqual(await cutOff(page), []);

    const { parts, sheets } = await sheetsOfParts(page, format);
    assert.equal([...sheets.keys()].filter((name) => name?.startsWith("row")).length, rows);
    const isWhole = (place) => sheets.has(`top-${place}`) && sheets.get(`top-${place}`) === sheets.get(`bottom-${place}`);
    assert.deepEqual(parts.filter((_, place) => !isWhole(place)), []);
  });
}

onPage("paper shows nothing to press, and only the answers that are unfolded", { abridged: true }, async (page) => {
  await page.locator(".puzzles summary").first().click();
  await page.locator("#game summary").first().click();
  await page.emulateMedia({ media: "print" });

  const printed = await page.locator("body").innerText();
  assert.doesNotMatch(printed, /Answer|a tap|more below/);
  assert.equal(await page.locator(".answer:visible").count(), 1);
  assert.equal(printed.match(/about \d+ seconds/g).length, await page.locator(".puzzles li").count());
  assert.equal(await page.locator(":is(a, input, select):visible").count(), 0);
  // Only a list item has the triangle that invites a click.
  const headings = await page.locator("summary:visible").evaluateAll((all) => all.map((one) => getComputedStyle(one).display));
  assert.deepEqual(headings, ["block"]);
});
