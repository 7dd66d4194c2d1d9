// Searching, filtering and sorting the hands of the 24 game.
import assert from "node:assert/strict";

import { onPage, table } from "./support.js";

const hands = table("24");
const allCards = hands.map((hand) => hand.cards);
const shownHands = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#all-hands tbody th")].filter((cell) => cell.checkVisibility()).map((cell) => cell.textContent),
  );

onPage("a search finds a hand however its cards are typed", {}, async (page) => {
  for (const [expected, spellings] of [
    [["3 3 8 8"], ["8 3 8 3", "8383", "3/3/8/8", "3,3,8,8", "3-3-8-8", "3 – 3 – 8 – 8", "3.3.8.8", "[3, 3, 8, 8]", "03 03 08 08", "８３８３", "３、３，８　８"]],
    [["5 5 7 11"], ["55711", "557j", "5s5h7d11c"]],
    [["1 1 10 10"], ["1010 1 1", "101011", "TtAa"]],
    [["1 10 12 13"], ["k♠, a, 10h, Q", "AsKdQh10c", "Ace, king, queen, ten", "ＡＫＱＴ"]],
    [["1 1 1 13"], ["１３ １ １ １"]],
    [allCards.filter((cards) => cards.includes("7 7 7")), ["7 7 7", "777"]],
    [allCards, [""]],
  ]) {
    for (const typed of spellings) {
      await page.locator("#search").fill(typed);
      assert.deepEqual(await shownHands(page), expected, typed);
    }
  }
});

onPage("digits that run together in several ways show every reading", {}, async (page) => {
  await page.locator("#search").fill("11213");
  assert.deepEqual(await shownHands(page), ["1 1 2 13", "1 1 3 12", "1 2 3 11"]);
  assert.match(await page.locator("#found").innerText(), /^3 hands with 1 1 2 13, or 1 1 3 12, or 1 2 3 11\./);
  await page.locator("#search").fill("1234");
  assert.deepEqual(await shownHands(page), ["1 2 3 4"]);
  assert.match(await page.locator("#found").innerText(), /If you meant 3 4 12, put spaces/);
});

onPage("what is no hand finds none, and is told what to type", { abridged: true }, async (page) => {
  for (const [typed, problem] of [
    ["3 8 14", "“14” is not a card."],
    ["24", "“24” is not a card."],
    ["3 8 125", "“125” is not a card."],
    ["0 1 2 3", "“0” is not a card."],
    ["1 2 100", "“100” is not a card."],
    ["1.5 2 3", "“1.5” is not a card."],
    ["-3 8 8", "“-3” is not a card."],
    ["<b>", "“<b>” is not a card."],
    ["1 2 3 4 5", "That is more than four cards."],
    ["33888", "That is more than four cards."],
    ["1".repeat(500), "That is more than four cards."],
  ]) {
    await page.locator("#search").fill(typed);
    assert.deepEqual(await shownHands(page), [], typed);
    assert.ok((await page.locator("#found").innerText()).startsWith(`${problem} Type up to four cards`), typed);
  }
});

onPage("the level filter works together with a search", {}, async (page) => {
  await page.locator("#level").selectOption("expert");
  assert.deepEqual(await shownHands(page), hands.filter((hand) => hand.level === "expert").map((hand) => hand.cards));
  await page.locator("#search").fill("8 8 3 3");
  assert.equal(await page.locator("#found").innerText(), "1 expert hand with 3 3 8 8.");
  await page.locator("#search").fill("8 8 3");
  const withCards = hands.filter((hand) => /\b3 (.* )?8 8/.test(hand.cards));
  assert.deepEqual(await shownHands(page), withCards.filter((hand) => hand.level === "expert").map((hand) => hand.cards));
});

onPage("a whole hand is shown whichever level is selected", {}, async (page) => {
  for (const [typed, expected] of [["8 8 3 3", ["3 3 8 8"]], ["AAAA", ["1 1 1 1"]], ["11213", ["1 1 2 13", "1 1 3 12", "1 2 3 11"]]]) {
    await page.locator("#search").fill(typed);
    for (const level of ["easy", "medium", "hard", "expert", "unsolvable"]) {
      await page.locator("#level").selectOption(level);
      assert.deepEqual(await shownHands(page), expected, `${typed}, ${level}`);
    }
  }
  await page.locator("#search").fill("3 3 8 8");
  assert.equal(await page.locator("#found").innerText(), "1 hand with 3 3 8 8. Four cards are shown whatever their level.");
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
  assert.deepEqual(await shownHands(page), allCards);
});
