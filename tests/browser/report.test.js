// Drives reports/index.html in headless Chromium. `cargo test` shows that the file is what
// `analyze all` writes.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";

import axe from "axe-core";

import { browser, REPORT } from "./browser.js";

after(() => browser.close());

/** The rows of a generated table, none of which has a quoted cell. */
function table(name) {
  const text = readFileSync(new URL(`../../data/${name}.csv`, import.meta.url), "utf8");
  const [names, ...rows] = text.trim().split("\n").map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, place) => [name, row[place]])));
}

/** A test on a fresh page. It fails too if the page logs anything or makes a request. */
function onPage(name, options, drive) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => request.url() === REPORT.href || complaints.push(request.url()));
    await page.goto(REPORT.href);
    await drive(page);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}

const cellsOf = (page, rows) =>
  page.locator(rows).evaluateAll((rows) =>
    rows.filter((row) => row.checkVisibility()).map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
  );
const shownHands = async (page) => (await cellsOf(page, "#all-hands tbody tr")).map(([cards]) => cards);
const hands = table("24");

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
    (await cellsOf(page, "#categories tbody tr")).map((row) => [row[0], row[3].replaceAll(",", "")]),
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

onPage("a search finds hands whatever the order and spelling of the cards", {}, async (page) => {
  for (const [typed, expected] of [
    ["8 3 8 3", ["3 3 8 8"]],
    ["8383", ["3 3 8 8"]],
    ["k♠, a, 10h, Q", ["1 10 12 13"]],
    ["１３ １ １ １", ["1 1 1 13"]],
    ["7 7 7", hands.map((hand) => hand.cards).filter((cards) => cards.includes("7 7 7"))],
    ["<b>", []],
    ["", hands.map((hand) => hand.cards)],
  ]) {
    await page.getByLabel("Cards, in any order").fill(typed);
    assert.deepEqual(await shownHands(page), expected, typed);
  }
});

onPage("the level filter works together with a search", {}, async (page) => {
  await page.locator("#level").selectOption("expert");
  assert.deepEqual(await shownHands(page), hands.filter((hand) => hand.level === "expert").map((hand) => hand.cards));
  await page.locator("#search").fill("8 8 3 3");
  assert.equal(await page.locator("#found").innerText(), "1 expert hand with 3 3 8 8.");
  await page.locator("#level").selectOption("easy");
  assert.deepEqual(await shownHands(page), []);
});

onPage("a heading sorts by number, both ways, with unsolvable hands last", {}, async (page) => {
  const puzzles = table("24-puzzles").map((puzzle) => puzzle.cards);
  const seconds = page.getByRole("button", { name: "Seconds" });
  await seconds.click();
  assert.deepEqual((await shownHands(page)).slice(0, puzzles.length), puzzles);
  await seconds.press("Enter");
  assert.equal((await shownHands(page))[0], puzzles.at(-1));
  assert.equal(await page.locator("[aria-sort=descending]").innerText(), "Seconds");
  await page.getByRole("button", { name: "Cards" }).click();
  assert.deepEqual(await shownHands(page), hands.map((hand) => hand.cards));
});

onPage("an answer is hidden until it is asked for", {}, async (page) => {
  const [puzzle, hardest] = [page.locator(".puzzles li").first(), table("24-puzzles").at(-1)];
  assert.deepEqual(await puzzle.locator(".card b").allInnerTexts(), hardest.cards.split(" "));
  assert.ok(await puzzle.locator(".answer").isHidden());
  await puzzle.locator("summary").click();
  const inAscii = (await puzzle.locator(".answer").innerText()).replace(/[ –×÷]/g, (sign) => " -*/"[" –×÷".indexOf(sign)].trim());
  assert.equal(inAscii, `${hardest.solution}=24`);
});

onPage("choosing a hand, by click or key, shows what it makes", {}, async (page) => {
  const assertChosen = async (hand) => {
    assert.equal(await page.locator("#chosen figcaption").innerText(), `What ${hand} makes by the river`);
    const expected = table("holdem-starting-hands").filter((row) => row.hand === hand);
    const shown = await cellsOf(page, "#chosen tbody tr");
    assert.deepEqual(shown.map(([category]) => category), expected.map((row) => row.category));
    shown.forEach(([, chance], place) => assert.ok(Math.abs(parseFloat(chance) - 100 * expected[place].probability) <= 0.005));
  };
  await page.getByRole("button", { name: "AKs" }).click();
  await assertChosen("AKs");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await assertChosen("AKo");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("#grid :focus").count(), 0);
});

for (const [width, colorScheme] of [[1280, "light"], [390, "dark"], [320, "light"]]) {
  onPage(`${width} pixels wide in ${colorScheme}, it fits and is accessible`, { viewport: { width, height: 800 }, colorScheme }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    // A few rows stand for them all, which would take minutes to audit.
    await page.evaluate(() => document.querySelectorAll("#all-hands tbody tr:nth-child(n+30)").forEach((row) => row.remove()));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`), []);
  });
}
