// 24 and Countdown: solve a hand, play a puzzle, and make worksheets.
import type { CountdownRow, MarkingRow, PuzzleRow, SolutionRow, Verdict } from "../../src/index.js";
import { Refusal, type Asker } from "../asker.js";
import { button, div, el, grouped, note, save, scrolling, type Child } from "../dom.js";
import { checkField, choiceField, fieldRow, optionsOf, textField, type Field } from "../field.js";
import { Panel, type Part } from "../panel.js";

type Section = Pick<Part, "element" | "fields" | "update">;

const MOST_SOLUTIONS_SHOWN = 100;

/** A longer document would stall the page while it is laid out. It is some hundreds of puzzles. */
const MOST_BYTES_SHOWN = 2_000_000;

const LEVELS: [string, string][] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["expert", "Expert"],
];

const VERDICTS: Record<Verdict, string> = {
  correct: "Correct!",
  wrong_value: "Not the target",
  division_by_zero: "No value",
  wrong_numbers: "Not the right numbers",
  illegal_operation: "Against the rules",
  no_answer: "Not an answer yet",
};

const game = choiceField("game", "Game", "24", [
  ["24", "The 24 game"],
  ["countdown", "Countdown"],
]);
const isCountdown = () => game.value === "countdown";
const puzzlesCommand = () => (isCountdown() ? "countdown puzzles" : "24 puzzles");
const newSeed = () => String(1 + Math.floor(Math.random() * 999_999));

/** With the signs that are written at school. In steps, a `/` without spaces is a fraction's. */
const inSigns = (solution: string) => solution.replaceAll("*", "×").replaceAll("/", "÷").replaceAll("-", "−");
const stepsInSigns = (steps: string) => steps.replaceAll("*", "×").replaceAll(" / ", " ÷ ").replaceAll("-", "−");

export function puzzlesPart(): Part {
  const [solve, play, sheets] = [solveSection(), playSection(), sheetsSection()];
  return {
    name: "puzzles",
    title: "24 and Countdown",
    element: div("", fieldRow(game), div("pair", solve.element, play.element), sheets.element),
    fields: [game, ...solve.fields, ...play.fields, ...sheets.fields],
    update: () => [solve, play, sheets].forEach((section) => section.update()),
  };
}

function solveSection(): Section {
  const hand = [
    textField("24.cards", "Cards", { example: "3 3 8 8", hint: "2 to 7 of them" }),
    textField("24.target", "Target", { example: "24" }),
  ];
  const tiles = [
    textField("countdown.tiles", "Tiles", { example: "100 75 50 25 6 3" }),
    textField("countdown.target", "Target", { example: "952" }),
  ];
  const fields = [...hand, ...tiles];
  const panel = new Panel(fields, async (asker) => {
    const options = optionsOf(...fields);
    if (isCountdown()) return (await asker.rows<CountdownRow>("countdown solve", options)).flatMap(bestAnswer);
    return solutions(await asker.rows<SolutionRow>("24 solve", options));
  });
  return {
    element: el("section", {}, el("h2", {}, "Solve a hand"), fieldRow(...fields), panel.element),
    fields,
    update() {
      for (const field of fields) field.isShown = tiles.includes(field) === isCountdown();
      panel.update();
    },
  };
}

function solutions(rows: SolutionRow[]): Child[] {
  if (!rows[0]?.solvable) return [el("p", { class: "answer" }, "No solution")];
  const itemOf = (row: SolutionRow) =>
    el("li", {}, el("b", {}, inSigns(row.solution ?? "")), el("small", {}, stepsInSigns(row.steps ?? "")));
  const list = el("ol", { class: "solutions" }, ...rows.slice(0, MOST_SOLUTIONS_SHOWN).map(itemOf));
  return [
    el("p", { class: "answer" }, rows.length === 1 ? "One solution" : `${grouped(rows.length)} distinct solutions`),
    rows.length > 1 &&
      note(`The easiest ${rows.length > MOST_SOLUTIONS_SHOWN ? `${MOST_SOLUTIONS_SHOWN} are shown` : "comes first"}.`),
    scrolling("scroll", "Solutions", list),
  ];
}

function bestAnswer({ solution, value, distance, steps }: CountdownRow): Child[] {
  return [
    el("p", { class: "answer" }, `${inSigns(solution)} = ${value}`),
    distance > 0 && el("p", {}, `The target cannot be made. This is the nearest, ${grouped(distance)} away.`),
    note(stepsInSigns(steps)),
  ];
}

function playSection(): Section {
  const level = choiceField("play.level", "Level", "easy", LEVELS);
  const seed = textField("play.seed", "Puzzle number", { example: "2" });
  const answer = textField("play.answer", "Your answer", {
    ifEmpty: "a sum, or steps such as 1+2=3, 3x8=24",
    isWide: true,
  });
  for (const field of [game, level, seed]) field.control.addEventListener("input", () => (answer.value = ""));

  let puzzle: { cards: string; target: number; countdown: boolean } | undefined;
  const marking = new Panel([answer], async (asker) => {
    if (!puzzle || answer.given === undefined) return [];
    return (await asker.rows<MarkingRow>("24 check", { ...puzzle, answer: answer.given, steps: true })).map(verdict);
  });
  marking.element.setAttribute("aria-live", "polite");

  async function pose(asker: Asker): Promise<Child[]> {
    const countdown = isCountdown();
    type Posed = PuzzleRow & { cards?: string; numbers?: string; target?: number };
    const [row] = await asker.rows<Posed>(puzzlesCommand(), { count: 1, ...optionsOf(level, seed) });
    if (!row) return [];
    puzzle = { cards: row.cards ?? row.numbers ?? "", target: row.target ?? 24, countdown };
    marking.update(puzzle);
    const rules = countdown
      ? "Use each tile at most once; every step must be a positive whole number."
      : "Use every card once.";
    return [
      el("p", {}, el("b", {}, `Make ${puzzle.target}`), ` with + − × ÷. ${rules}`),
      el(
        "ul",
        { class: "tiles", "aria-label": "Numbers" },
        ...puzzle.cards.split(" ").map((card) => el("li", {}, card)),
      ),
      el("details", {}, el("summary", {}, "Hint"), el("p", {}, row.hint)),
      el("details", {}, el("summary", {}, "Solution"), el("p", {}, inSigns(row.solution))),
    ];
  }
  const posing = new Panel([seed, level, game], pose);
  const another = div(
    "buttons",
    button("Another puzzle", () => seed.change(newSeed())),
  );
  return {
    element: el(
      "section",
      {},
      el("h2", {}, "Play"),
      fieldRow(level, seed),
      posing.element,
      fieldRow(answer),
      marking.element,
      another,
    ),
    fields: [level, seed, answer],
    update() {
      if (posing.update()) puzzle = undefined;
      marking.update(puzzle);
    },
  };
}

function verdict({ correct, verdict, detail }: MarkingRow): Child {
  const classes = correct ? "verdict correct" : "verdict";
  return el("p", { class: classes }, el("b", {}, VERDICTS[verdict]), detail !== null && `: ${detail}`);
}

function sheetsSection(): Section {
  const count = textField("sheet.count", "Puzzles on a sheet", { example: "12" });
  const sheets = textField("sheet.sheets", "Sheets", { ifEmpty: "one", hint: "12 make a term, with no puzzle twice" });
  const seed = textField("sheet.seed", "Draw number", { example: "1" });
  const rising = checkField("sheet.rising", "Harder from sheet to sheet");
  const only24 = [
    textField("sheet.cards", "Cards in a hand", { example: "4" }),
    textField("sheet.target", "Number to make", { example: "24" }),
    textField("sheet.values", "Card values", { example: "1..13" }),
  ];
  const whole = checkField("sheet.whole", "No fractions");
  const level = choiceField("sheet.level", "Levels", "", [
    ["", "All"],
    ...LEVELS,
    ["easy,medium", "Easy and medium"],
    ["hard,expert", "Hard and expert"],
  ]);
  const draw: Field[] = [count, sheets, level, seed, ...only24, whole, rising];
  const look = [
    textField("sheet.title", "Title", { ifEmpty: "the game's own" }),
    choiceField("sheet.paper", "Paper", "a4", [
      ["a4", "A4"],
      ["letter", "Letter"],
    ]),
    choiceField("sheet.lang", "Language", "en", [
      ["en", "English"],
      ["zh", "中文"],
    ]),
    choiceField("sheet.part", "Pages", "", [
      ["", "Puzzles and key"],
      ["puzzles", "Puzzles only"],
      ["key", "Key only"],
    ]),
    checkField("sheet.hints", "Print hints"),
    checkField("sheet.noLevels", "Hide the levels"),
  ];
  const fields = [...draw, ...look];

  const panel: Panel = new Panel([...fields, game], async (asker) => {
    const command = puzzlesCommand();
    const [list, document] = [optionsOf(...draw), optionsOf(...fields)];
    const html = await asker.file("html", command, document);
    const isShown = html.length <= MOST_BYTES_SHOWN;
    const preview = el("iframe", { title: "The worksheet", sandbox: "allow-same-origin allow-modals" });
    if (isShown) preview.srcdoc = new TextDecoder().decode(html);
    return [
      div(
        "buttons",
        isShown && button("Print", () => preview.contentWindow?.print()),
        panel.action("Save PDF", async (asker) =>
          save("worksheet.pdf", await asker.file("pdf", command, document).catch(pointToHtml)),
        ),
        button("Save HTML", () => save("worksheet.html", html)),
        panel.action("Save the list as CSV", async (asker) =>
          save("puzzles.csv", await asker.file("csv", command, list)),
        ),
      ),
      isShown ? preview : note("So many pages are not shown here. Save them, and print the file."),
    ];
  });
  const another = div(
    "buttons",
    button("Other puzzles", () => seed.change(newSeed())),
  );
  const form = div("", fieldRow(...draw), another, fieldRow(...look));
  return {
    element: el("section", {}, el("h2", {}, "Make a worksheet, or a term"), div("pair", form, panel.element)),
    fields,
    update() {
      for (const field of [...only24, whole]) field.isShown = !isCountdown();
      rising.isShown = sheets.given !== undefined;
      panel.update();
    },
  };
}

/** The same sheet was just made as HTML, so what the PDF refuses is a character. */
function pointToHtml(error: unknown): never {
  throw error instanceof Refusal ? new Refusal(`${error.message}; use Print or Save HTML`, error.option) : error;
}
