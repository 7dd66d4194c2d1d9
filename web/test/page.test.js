// Each part's job, done as a visitor would and held to the program.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import axe from "axe-core";

import { inProject, output, rows, scratch } from "./program.js";
import { browser, close, settled, SITE } from "./site.js";

after(close);

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SLOW_DEAL = "#equity?players=3&range1=AhKh&range2=random&range3=random&board=&dead=2c";

/** A test that also fails if the page logs anything, or asks for anything but its own files. */
function onPage(name, address, drive, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    const [page, complaints] = [await context.newPage(), []];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    context.on("request", (request) => {
      const isOwn = /^(assets\/[\w.-]+)?$/.test(request.url().replace(SITE, "")) && request.method() === "GET";
      if (!isOwn) complaints.push(request.url());
    });
    await page.goto(SITE + address);
    await settled(page);
    await drive(page);
    await context.close();
    assert.deepEqual(complaints, []);
  });
}

const field = (page, label) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true }).and(page.locator("[name]"));
const button = (page, name) => page.getByRole("button", { name, exact: true }).filter({ visible: true });
const texts = (page, selector) => page.locator(selector).filter({ visible: true }).allTextContents();
const errorOf = (page, label) => field(page, label).locator("xpath=..").locator(".error").allTextContents();
const percent = (share) => `${(100 * share).toFixed(2)}%`;

async function enter(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(page, label);
    if (await control.evaluate((element) => element.tagName === "SELECT")) await control.selectOption(value);
    else await (value === true ? control.check() : control.fill(value));
  }
  await settled(page);
}

async function assertSaves(page, label, command, extension) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  output(`${command} --out expected.${extension}`);
  assert.ok(readFileSync(await download.path()).equals(readFileSync(join(scratch, `expected.${extension}`))), label);
}

const holds = (page, name, value) =>
  page.waitForFunction(([name, value]) => document.getElementsByName(name)[0].value === value, [name, value]);

async function assertEquities(page, command) {
  await settled(page);
  assert.deepEqual(
    await texts(page, ".equities td:first-of-type"),
    rows(command).map((row) => percent(row.equity)),
  );
}

onPage("a hand is solved in both games", "", async (page) => {
  assert.deepEqual(await texts(page, ".solutions b"), ["8÷(3−8÷3)"]);
  await enter(page, { Cards: "A 2 3 4", Target: "10" });
  assert.equal((await texts(page, ".solutions b")).length, rows("24 solve 1 2 3 4 --target 10").length);
  await enter(page, { Game: "countdown", Tiles: "1 1 2 2 3 3", Target: "999" });
  assert.match(await page.locator("main").innerText(), /= 81\s+The target cannot be made.*918 away/);
});

for (const game of ["24", "countdown"]) {
  onPage(`a puzzle of ${game} is played`, `#puzzles?game=${game}`, async (page) => {
    await enter(page, { Level: "hard" });
    await button(page, "Another puzzle").click();
    await settled(page);
    const [puzzle] = rows(
      `${game} puzzles --count 1 --level hard --seed ${await field(page, "Puzzle number").inputValue()}`,
    );
    assert.equal((await texts(page, ".tiles li")).join(" "), puzzle.cards ?? puzzle.numbers);
    await page.getByText("Hint", { exact: true }).click();
    assert.ok(await page.getByText(puzzle.hint).isVisible());
    await enter(page, { "Your answer": "1000+1" });
    assert.match((await texts(page, ".verdict"))[0], /never dealt: 1000/);
    await enter(page, { "Your answer": puzzle.solution.replaceAll("*", "x") });
    await page.reload();
    await settled(page);
    assert.deepEqual(await texts(page, ".verdict"), ["Correct!"]);
  });

  onPage(`a term of ${game} is shown, printed and saved`, `#puzzles?game=${game}`, async (page) => {
    await enter(page, { Sheets: "3", "Harder from sheet to sheet": true, "Print hints": true, Title: "<b>Mine</b>" });
    const draw = `${game} puzzles --count 12 --sheets 3 --rising --seed 1`;
    await assertSaves(page, "Save PDF", `${draw} --hints --title <b>Mine</b>`, "pdf");
    await assertSaves(page, "Save the list as CSV", draw, "csv");
    assert.equal(await page.frameLocator("iframe").locator("svg").count(), 6);
    await page.locator("iframe").evaluate((frame) => (frame.contentWindow.print = () => (document.title = "printed")));
    await button(page, "Print").click();
    assert.equal(await page.title(), "printed");

    await enter(page, { Language: "zh" });
    await button(page, "Save PDF").click();
    await settled(page);
    assert.match((await errorOf(page, "Language"))[0], /no Chinese/);
  });
}

onPage("ranges are painted with the mouse, and cards picked with the keys", "#equity?range1=&board=", async (page) => {
  await button(page, "AA").hover();
  await page.mouse.down();
  await button(page, "AJs").hover();
  await page.mouse.up();
  await holds(page, "range1", "AA,AJs+");
  await field(page, "Player 1").fill("AA,AJs+,QQ:0.5");
  await button(page, "AQs").click();
  await holds(page, "range1", "AA,QQ:0.5,AKs,AJs");
  await page.locator('[value="QQ"][aria-pressed="mixed"]').waitFor();

  await button(page, "Board").press("Enter");
  await button(page, "A♠").focus();
  // The ace of hearts is the second player's.
  for (const key of ["ArrowDown", "Enter", "ArrowDown", "Enter", "ArrowRight", "Space", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await holds(page, "board", "AdKdQd");
  await assertEquities(page, "holdem equity AA,QQ:0.5,AKs,AJs AhKh --board AdKdQd");
});

onPage(
  "a phone taps cards and paints by touch",
  "#equity?range1=",
  async (page) => {
    await button(page, "KK").tap();
    await holds(page, "range1", "KK");
    await settled(page);
    const [from, to] = [await button(page, "KQs").boundingBox(), await button(page, "KTs").boundingBox()];
    const session = await page.context().newCDPSession(page);
    for (const [type, box] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: box ? [{ x: box.x + 12, y: box.y + 12 }] : [],
      });
      // A quicker finger flings the page, and the next tap only stops that.
      await page.waitForTimeout(200);
    }
    await holds(page, "range1", "KK,KTs+");
    await button(page, "Player 2").tap();
    for (const card of ["2♣", "2♠"]) await button(page, card).tap();
    await assertEquities(page, "holdem equity KK,KTs+ 2c2s --board Qh9h6c");
  },
  PHONE,
);

onPage("equity is worked out in each game, with hold'em's hits and calls", "#equity", async (page) => {
  await enter(page, { "Player 1": "15%", "Player 2": "QQ+,\nAK", Bet: "60" });
  await assertEquities(page, "holdem equity 15% QQ+,AK --board Qh9h6c");
  const sets = rows("holdem hits 15% QQ+,AK --board Qh9h6c").filter((row) => row.class === "set");
  assert.deepEqual(
    await texts(page, 'tr:has(th:text-is("set")) td:has(.bar)'),
    sets.map((row) => `${(100 * row.share).toFixed(1)}%`),
  );
  const [calling] = rows("holdem call 15% QQ+,AK --board Qh9h6c --pot 100 --bet 60 --text");
  assert.deepEqual(await texts(page, ".calls .wrapped"), [calling.range.replaceAll(",", ", ")]);

  await enter(page, { Game: "short-deck", "Trips beat a straight": true });
  await assertEquities(page, "short-deck equity 15% QQ+,AK --board Qh9h6c --trips-beat-straight");
  await enter(page, { Game: "omaha", "Hi-lo": true, "Player 1": "As2s3d4d", "Player 2": "KK" });
  await button(page, "JTs").click();
  await holds(page, "range2", "KK,JxTx");
  await assertEquities(page, "omaha equity As2s3d4d KK,JxTx --board Qh9h6c --hi-lo");
});

onPage("a tournament has its ICM values and each seat's charts", "#tournament", async (page) => {
  await enter(page, {
    Stacks: "10\n25\n8",
    "Stacks at other tables": "40",
    "Small and big blind": "",
    Prizes: "50/30/20",
  });
  const values = rows("icm --stacks 10,25,8,40 --prizes 50,30,20").map((row) => row.value.toFixed(2));
  assert.deepEqual(await texts(page, '[aria-label="ICM values"] td:last-child'), values);
  await button(page, "BB").click();
  await page.reload();
  await settled(page);
  const command = "holdem push-fold --stacks 10,25,8 --others 40 --prizes 50,30,20";
  const calls = rows(`${command} --seat BB --by range`).map((row) => row.range.replaceAll(",", ", "));
  assert.deepEqual(await texts(page, ".charts .note"), calls);
  await assertSaves(page, "Save the charts to print", command, "html");
});

onPage("dropped histories are charted and saved, and stay out of the address", "#histories", async (page) => {
  const hands = readFileSync(inProject("docs/examples/session.txt"), "utf8").replaceAll("Hero", "<img src=x>");
  writeFileSync(join(scratch, "hands.txt"), hands);
  await page.evaluate((hands) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([hands], "hands.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, hands);
  await settled(page);
  assert.deepEqual(await texts(page, ".output h2"), ["<img src=x>, in USD"]);
  assert.deepEqual([(await texts(page, ".all-ins tbody tr")).length, await page.locator("polyline").count()], [2, 2]);
  await assertSaves(page, "Save the rows as CSV", "history hands.txt", "csv");

  await enter(page, { Player: "nobody" });
  assert.match((await errorOf(page, "Player"))[0], /^nobody in these hands/);
  assert.equal(page.url(), `${SITE}#histories`);
  await field(page, "Hand histories").setInputFiles({
    name: "a.zip",
    mimeType: "",
    buffer: Buffer.from("PK\x03\x04 cut"),
  });
  await settled(page);
  assert.match(await page.locator("main").innerText(), /the archive is damaged/);
});

onPage("a stroke spares a text with a slip, and Back undoes a pick", "#equity", async (page) => {
  await enter(page, { Board: "Qh9hAh" });
  assert.deepEqual([(await errorOf(page, "Board")).length, await texts(page, ".remarks li")], [1, []]);
  await enter(page, { Board: "Qh9h6c", "Player 1": "QQ+,AJx" });
  await button(page, "22").click();
  await page.locator('[value="22"][aria-pressed="false"]').waitFor();
  assert.equal(await field(page, "Player 1").inputValue(), "QQ+,AJx");
  for (let step = 0; step < 3; step++) await field(page, ["Player 1", "Player 2", "Board"][step]).press("Tab");
  await button(page, "2♣").click();
  await holds(page, "range1", "2c");
  await page.goBack();
  await holds(page, "range1", "QQ+,AJx");
});

onPage("Back and a link show the same thing", "#equity", async (page) => {
  await enter(page, { Board: "Ks7h2d" });
  await enter(page, { "Player 2": "22" });
  await page.getByRole("link", { name: "Tournament" }).click();
  await page.getByRole("link", { name: "Equity" }).click();
  const [link, range] = [page.url(), await field(page, "Player 1").inputValue()];
  for (let step = 0; step < 3; step++) await page.goBack();
  await assertEquities(page, `holdem equity ${range} AhKh --board Ks7h2d`);
  await page.goto("about:blank");
  await page.goto(link);
  await assertEquities(page, `holdem equity ${range} 22 --board Ks7h2d`);
});

test("an error stands beside its field, also when it comes in a link", async () => {
  const page = await browser.newPage();
  for (const [address, label, words] of [
    ["#equity?range2=<b>AK", "Player 2", /^'<b>AK'/],
    ["#equity?board=Kx", "Board", /^'x' is not a rank/],
    ["#equity?board=AsKsQsJsTs9s", "Board", /^a board has at most 5 cards, not 6$/],
    ["#equity?dead=Qh", "Dead cards", /^Qh occurs twice/],
    ["#equity?range1=AhKh&range2=AhJh", "Player 2", /^Ah occurs twice/],
    ["#equity?range1=AA|KK", "Player 1", /a field of their own/],
    ["#equity?bet=0", "Bet", /^the bet is 0/],
    ["#tournament?prizes=5,4,3,2,1", "Prizes", /^there are more prizes/],
    ["#tournament?others=5,-1", "Stacks at other tables", /cannot be negative/],
    ["#tournament?ante=-1", "Ante of every seat", /^the ante is -1/],
    ["#puzzles?sheet.count=2000", "Puzzles on a sheet", /only 1,362/],
    ["#puzzles?24.cards=1+z", "Cards", /^'z' is not/],
  ]) {
    await page.goto(SITE + address);
    await settled(page);
    assert.match((await errorOf(page, label)).join(), words, address);
    assert.equal(await page.locator("[aria-invalid]").filter({ visible: true }).count(), 1, address);
  }
  await page.close();
});

onPage("long work shows progress, and gives way to Stop or to a newer question", "#equity", async (page) => {
  await page.goto(SITE + SLOW_DEAL);
  const panel = page.locator(".panel").filter({ visible: true }).first();
  await panel.locator("progress[value]").waitFor();
  await panel.getByRole("button", { name: "Stop" }).click();
  assert.deepEqual([await panel.getByRole("status").textContent(), await texts(page, ".equities")], ["Stopped.", []]);
  await panel.getByRole("button", { name: "Try again" }).click();
  await panel.locator("progress[value]").waitFor();
  await enter(page, { Board: "Ks7h2d3c4c" });
  await assertEquities(page, "holdem equity AhKh random random --board Ks7h2d3c4c --dead 2c");
});

for (const [name, options] of [
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
  ["a desktop", {}],
]) {
  onPage(
    `every part fits ${name}, and passes axe`,
    "",
    async (page) => {
      await page.evaluate(axe.source);
      for (const address of [
        "#puzzles?play.answer=1",
        "#equity?dead=x",
        "#equity?players=4",
        "#tournament",
        "#histories",
      ]) {
        await page.goto(SITE + address);
        await settled(page);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth > visualViewport.width),
          false,
          address,
        );
        const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false, iframes: false }));
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
          address,
        );
      }
    },
    options,
  );
}
