// The signatures of the 24 game and Countdown, which are those of the Python package, and the lists that they take.
import { command, isRecord, needed, optional, rowsOf, type Given } from "./command.js";
import { InputError, isHand } from "./engine.js";
import type * as t from "./types.js";

const flag = optional<boolean>();
const number = optional<t.Numeric>();
const span = optional<t.Span>();
const text = optional<string>();
const puzzles = optional<t.Puzzles>();
const targets = optional<t.Numeric | Iterable<t.Numeric>>();

const RULES = { whole: flag, operators: text, faces: number };
const GAME = { target: number, values: span, ...RULES, model: optional<Iterable<t.WeightRow>>() };
const CHOICE = { level: optional<string | Iterable<t.Level>>(), exclude: puzzles };
const HANDS = { cards: number, ...CHOICE, oneSolution: flag };
const DRAW = { count: number, sheets: number, rising: flag, seed: number, targets: span };
const SET = {
  count: needed<t.Numeric>(),
  targets: span,
  test: optional<number>(),
  holdOut: optional<"numbers" | "target" | "stable">(),
  unsolvable: optional<number>(),
  seed: number,
  prompt: optional<"text" | "chat">(),
  template: text,
  layout: optional<"verl">(),
  ...CHOICE,
};
const WORKSHEET = {
  title: text,
  paper: optional<"a4" | "letter">(),
  lang: optional<"en" | "zh">(),
  hints: flag,
  noLevels: flag,
  part: optional<"puzzles" | "key">(),
};

/** The 24 game, and its kin with other cards, targets and rules. */
export const twentyFour = {
  /** Counts and grades every hand. */
  sweep: command({
    name: "24 sweep",
    options: { solvableOnly: flag, targets: span, ...HANDS, ...GAME },
    rows: rowsOf<t.GradedRow>(),
    shape: withLists,
  }),
  /** Each solution of a hand, easiest first; or one row for each of a list of hands. */
  solve: command({
    name: "24 solve",
    options: {
      cards: needed<t.Numbers | Iterable<t.Numbers>>(),
      all: flag,
      oneSolution: flag,
      ...GAME,
      target: targets,
    },
    rows: rowsOf<t.SolutionRow>(),
    shape: (given) => oneHandOrMany(withLists(given), "cards"),
  }),
  /** The solutions of a hand from a shuffled deck. */
  deal: command({
    name: "24 deal",
    options: { seed: number, all: flag, ...HANDS, ...GAME },
    rows: rowsOf<t.SolutionRow>(),
    shape: withLists,
  }),
  /** Puzzles with their levels and hints. Its `pdf` and `html` are worksheets. */
  puzzles: command({
    name: "24 puzzles",
    options: { hands: puzzles, ...DRAW, relative: flag, ...HANDS, ...GAME },
    documentOptions: WORKSHEET,
    rows: rowsOf<t.TwentyFourPuzzleRow>(),
    shape: ({ hands, ...given }) => ({ ...withLists(given), rows: puzzlesIn(hands, "hands") }),
  }),
  /** Puzzles to train and test a model on. */
  dataset: command({
    name: "24 dataset",
    options: { ...SET, cards: span, ...GAME },
    rows: rowsOf<t.DatasetRow>(),
    shape: withLists,
  }),
  /** Each next step, and whether it still wins. */
  moves: command({
    name: "24 moves",
    options: { numbers: needed<t.Numbers>(), target: number, countdown: flag, ...RULES },
    rows: rowsOf<t.MoveRow>(),
  }),
  /** A `model` of difficulty, from the seconds that people took for each hand. */
  fit: command({
    name: "24 fit",
    options: { cards: needed<Iterable<t.Numbers>>(), seconds: needed<Iterable<number>>(), target: targets, ...RULES },
    rows: rowsOf<t.WeightRow>(),
    shape: ({ cards, seconds, target, ...given }) => ({
      ...given,
      rows: asRows(listIn(cards, "cards").length, { cards, seconds, target }),
    }),
  }),
  /** A verdict on one answer, or on each of a list. `by` is a list too, with the group of each answer. */
  check: command({
    name: "24 check",
    options: {
      cards: needed<t.Numbers | Iterable<t.Numbers>>(),
      answer: optional<t.Reply | Iterable<t.Reply | readonly t.Reply[]>>(),
      target: targets,
      countdown: flag,
      strict: flag,
      steps: flag,
      ...RULES,
      score: flag,
      by: optional<Iterable<string | number>>(),
      passAt: optional<number | Iterable<number>>(),
    },
    rows: rowsOf<t.MarkingRow>(),
    shape: oneAnswerOrMany,
  }),
  /** Marks a class. `key` is the rows of `puzzles`, and `answers` has an object for each pupil, with `Q1` and so on. */
  mark: command({
    name: "24 mark",
    options: {
      key: needed<t.Puzzles>(),
      answers: needed<readonly object[]>(),
      sheet: number,
      target: number,
      countdown: flag,
      ...RULES,
    },
    rows: rowsOf<t.PupilRow>(),
    shape({ key, answers, ...given }) {
      const pupils = listIn(answers, "answers");
      if (!pupils.every(isRecord)) throw new InputError("answers: give an object for each pupil", "answers");
      const headings = [...new Set(pupils.flatMap(Object.keys))];
      const rows = pupils.map((pupil) => headings.map((heading) => pupil[heading]));
      return { ...given, key: puzzlesIn(key, "key"), headings, rows };
    },
    finish: (marks, { answers }) => marks.map((row, place) => withInput(row, (answers as t.Row[])[place])),
  }),
};

/** The numbers round of Countdown. `twentyFour.check` marks its answers, with `countdown: true`. */
export const countdown = {
  /** How many targets each selection of tiles can make. */
  sweep: command({
    name: "countdown sweep",
    options: { by: optional<"selection" | "target">(), large: number },
    rows: rowsOf<t.SelectionRow>(),
  }),
  /** The best answer to a game, or to each of a list. */
  solve: command({
    name: "countdown solve",
    options: {
      tiles: needed<t.Numbers | Iterable<t.Numbers>>(),
      target: needed<t.Numeric | Iterable<t.Numeric>>(),
      faces: number,
    },
    rows: rowsOf<t.CountdownRow>(),
    shape: (given) => oneHandOrMany(given, "tiles"),
  }),
  /** Games with their levels and hints. Its `pdf` and `html` are worksheets. */
  puzzles: command({
    name: "countdown puzzles",
    options: { games: puzzles, ...DRAW, large: number, ...CHOICE },
    documentOptions: WORKSHEET,
    rows: rowsOf<t.CountdownPuzzleRow>(),
    shape: ({ games, ...given }) => ({ ...withLists(given), rows: puzzlesIn(games, "games") }),
  }),
  /** Games to train and test a model on. */
  dataset: command({
    name: "countdown dataset",
    options: { ...SET, large: number },
    rows: rowsOf<t.DatasetRow>(),
    shape: withLists,
  }),
};

function listIn(value: unknown, option: string): unknown[] {
  if (!Array.isArray(value)) throw new InputError(`${option}: give a list`, option);
  return value;
}

/** With `exclude` and `model` as the request reads them. */
function withLists({ exclude, model, ...given }: Given): Given {
  const pairOf = (row: unknown) => (isRecord(row) ? [row.feature, row.weight] : row);
  const weights = model === undefined ? undefined : listIn(model, "model").map(pairOf);
  return { ...given, exclude: puzzlesIn(exclude, "exclude"), model: weights };
}

/** Rows with the column `cards`. */
function puzzlesIn(puzzles: unknown, option: string): Given[] | undefined {
  if (puzzles === undefined) return undefined;
  return listIn(typeof puzzles === "string" ? [puzzles] : puzzles, option).map((puzzle) => {
    if (!isRecord(puzzle)) return { cards: puzzle };
    const truth = isRecord(puzzle.reward_model) ? puzzle.reward_model.ground_truth : undefined;
    const row = isRecord(truth) ? truth : puzzle;
    const cards = row.cards ?? row.nums ?? row.numbers ?? row.tiles;
    if (cards === undefined) throw new InputError(`${option}: a row needs cards, nums or numbers`, option);
    return { ...row, cards };
  });
}

function areHands(cards: unknown): cards is unknown[] {
  const isWhole = (item: unknown) => Array.isArray(item) || (typeof item === "string" && isHand(item));
  return Array.isArray(cards) && (cards.length === 0 || cards.some(isWhole));
}

/** Columns of `count` cells. A single value stands for each row. */
function asRows(count: number, columns: Given): Given {
  const rows: Given = {};
  for (const [name, value] of Object.entries(columns)) {
    if (Array.isArray(value) && value.length !== count) {
      throw new InputError(`${name} has ${value.length} rows, but ${count} are needed`, name);
    }
    if (value !== undefined) rows[name] = Array.isArray(value) ? value : Array<unknown>(count).fill(value);
  }
  return rows;
}

function oneHandOrMany(given: Given, option: string): Given {
  const { [option]: cards, target, ...others } = given;
  return areHands(cards) ? { ...others, rows: asRows(cards.length, { cards, target }) } : given;
}

function oneAnswerOrMany(given: Given): Given {
  const { cards, answer, target, by, ...others } = given;
  const isOneChat = Array.isArray(answer) && isRecord(answer[0]) && !areHands(cards);
  if (!Array.isArray(answer) || isOneChat) {
    if (areHands(cards)) throw new InputError("a list of hands needs a list of answers", "answer");
    return given;
  }
  const hands = areHands(cards) ? cards : answer.map(() => cards);
  const rows = asRows(answer.length, { cards: hands, answer, target });
  if (by === undefined) return { ...others, rows };
  return { ...others, by: "group", rows: { ...rows, group: asRows(answer.length, { by: listIn(by, "by") }).by } };
}

/** The form's own columns follow the marks, and give way where a name is taken, in any letter case. */
function withInput(marks: t.Row, input: t.Row = {}): t.Row {
  const row = new Map(Object.entries(marks));
  for (const [heading, cell] of Object.entries(input)) {
    let name = heading;
    while ([...row.keys()].some((taken) => taken.toLowerCase() === name.toLowerCase())) name = `input_${name}`;
    row.set(name, cell);
  }
  return Object.fromEntries(row);
}
