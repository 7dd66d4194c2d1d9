// The page's figures are the right ones, and are written out.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { REPORT } from "./browser.js";
import { cellsOf, onPage, phone, table } from "./support.js";

const hands = table("24");

function assertShows(shown, share) {
  assert.ok(Math.abs(parseFloat(shown) - 100 * share) <= 0.005, `${shown} for ${share}`);
}

test("the report is under 1 MB", () => assert.ok(statSync(REPORT).size < 1e6));

onPage("without JavaScript, the figures are there and equal the tables", { javaScriptEnabled: false }, async (page) => {
  assert.deepEqual(
    await cellsOf(page, "#all-hands tbody tr"),
    hands.map((hand) => [
      hand.cards, hand.level || "unsolvable", hand.difficulty, hand.solution, hand.solutions, hand.expressions, hand.deals,
    ]),
  );
  assert.deepEqual(
    await page.locator(".figures b").allInnerTexts(),
    ["1,362", "80.46%", "3,017", "16", "91.22%", "1,226", "947"],
  );
  assert.deepEqual(
    (await cellsOf(page, "#categories tbody tr")).map((row) => [row[0], row[3].split(" ")[1].replaceAll(",", "")]),
    table("holdem").map((row) => [row.category, row.hands]),
  );
  assert.deepEqual(
    await page.locator("#grid button").allTextContents(),
    table("holdem-preflop").map((row) => `${row.hand} ${(100 * row.equity).toFixed(1)}`),
  );
  const byTarget = page.locator("figure", { hasText: "Solvable hands by target" });
  assert.deepEqual(
    (await byTarget.locator("rect").allTextContents()).map((text) => text.replace(",", "")),
    table("24-targets").map((row) => `${row.target}: ${row.solvable_hands}`),
  );
  assert.equal(await byTarget.locator("rect.marked").textContent(), "24: 1,362");
  assert.ok(await page.locator("#search").isHidden());
});

onPage("without JavaScript, the three games and Omaha's hands equal their tables", { javaScriptEnabled: false, abridged: true }, async (page) => {
  const categories = await cellsOf(page, "#three-games tbody tr");
  ["holdem", "omaha", "short-deck"].forEach((game, place) => {
    for (const { category, probability } of table(game)) {
      assertShows(categories.find(([name]) => name === category)[1 + place], probability);
    }
  });

  const ranked = table("omaha-preflop").map((row, place) => ({ ...row, place: place + 1 }));
  const shown = await cellsOf(page, ".omaha-hands tbody tr");
  [...ranked.slice(0, 10), ...ranked.slice(-10)].forEach((row, line) => {
    const [place, cards, equity] = shown[line];
    assert.equal(place, row.place.toLocaleString("en"));
    assert.equal(cards.replace(/(.)\ufe0e/g, (_, suit) => "shdc"["♠♥♦♣".indexOf(suit)]), row.hand);
    assertShows(equity, row.equity);
  });
});

onPage("without JavaScript, each hand's hits can be read", { javaScriptEnabled: false, abridged: true }, async (page) => {
  await page.locator("#hit-all-starts summary").click();
  const [names, ...rows] = await cellsOf(page, "#hit-all-starts .scroll:first-of-type tr");
  const chance = (hand, name) => rows.find((row) => row[0] === hand)[names.indexOf(name)];
  const FLOPS = 19600;
  assert.equal(rows.length, 169);
  // Two of the suit's other 11 cards, and one of the 39 outside it.
  assertShows(chance("AKs", "flush draw"), (55 * 39) / FLOPS);
  // One of the other two deuces, and two cards of different ranks.
  assertShows(chance("22", "set"), (2 * 66 * 16) / FLOPS);
  // Kings miss under one ace or two with no king, unless the flop is an ace and two more of a suit that they hold.
  assertShows(chance("KK", "hits"), 1 - (4 * 946 + 6 * 44 - 2 * 55) / FLOPS);
  assert.equal(chance("AA", "hits"), "100.00%");
});

onPage("on a phone, the chance of a flush in seven cards is written out", phone(390), async (page) => {
  const flush = page.locator("#categories tr", { has: page.getByText("flush", { exact: true }) });
  assert.match(await flush.locator("td").last().innerText(), /^3\.03%\s+4,047,644$/);
});

onPage("no figure is only in a tooltip", phone(390), async (page) => {
  await page.locator("figure details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  const unwritten = await page.evaluate(() => {
    const tips = [...document.querySelectorAll("svg title, body [title]")];
    return tips.flatMap((tip) => {
      const figure = (tip.getAttribute("title") ?? tip.textContent).split(" ").at(-1);
      const tables = [...tip.closest("section").querySelectorAll("table:not(.tall table)")];
      return tables.some((table) => table.innerText.split(/\s/).includes(figure)) ? [] : [figure];
    });
  });
  assert.deepEqual(unwritten, []);
});

onPage("an answer is hidden until it is asked for", { abridged: true }, async (page) => {
  const [puzzle, hardest] = [page.locator(".puzzles li").first(), table("24-puzzles").at(-1)];
  assert.deepEqual(await puzzle.locator(".card b").allInnerTexts(), hardest.cards.split(" "));
  assert.ok(await puzzle.locator(".answer").isHidden());
  await puzzle.locator("summary").click();
  const inAscii = (await puzzle.locator(".answer").innerText()).replace(/[ –×÷]/g, (sign) => " -*/"[" –×÷".indexOf(sign)].trim());
  assert.equal(inAscii, `${hardest.solution}=24`);
});
