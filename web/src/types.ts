// The values that options take, and the rows that commands give. docs/commands.md says what each column means.

/** Poker cards, or a range: `"As Kh"`, `["As", "Kh"]` or `[51, 46]`. */
export type Cards = string | number | Iterable<string | number>;
/** One text with `|` between the players, or each player's cards or range. */
export type Players = string | Iterable<Cards>;
/** Stacks or prizes: `"10,25,8.5"` or `[10, 25, 8.5]`. */
export type Amounts = string | Iterable<number>;
/** A number, or its text. */
export type Numeric = number | bigint | string;
/** The numbers of a puzzle: `"3 3 8 8"` or `[3, 3, 8, 8]`. */
export type Numbers = string | Iterable<Numeric>;
/** Some whole numbers: `"1..10"` or `[25, 50]`. */
export type Span = Numeric | Iterable<number>;
/** Hands, or rows with a column `cards`, `nums` or `numbers`, as `puzzles` and `dataset` give them. */
export type Puzzles = string | Iterable<Numbers | object>;
export type Level = "easy" | "medium" | "hard" | "expert";
export interface Message {
  role: string;
  content: unknown;
}
/** What a model said: text, or chat messages, of which the assistant's last counts. */
export type Reply = string | Message | readonly Message[] | null;

/** A `bigint` beyond 2⁵³. */
export type Count = number | bigint;
/** A cell is null where its column does not apply. */
export type Cell = string | number | bigint | boolean | null | Cell[] | { [name: string]: Cell };
export type Row = Record<string, Cell>;

export type GradedRow = Row & { cards: string; solvable: boolean; solution: string | null };
export type SolutionRow = GradedRow & { steps?: string | null };
export type PuzzleRow = Row & { number: number; level: Level; hint: string; solution: string };
export type TwentyFourPuzzleRow = PuzzleRow & { cards: string; difficulty: number; solutions: number };
export type CountdownPuzzleRow = PuzzleRow & { numbers: string; target: number; tiles_needed: number };
export type DatasetRow = Row & {
  nums: number[];
  target: number;
  split: "train" | "test";
  solvable: boolean;
  solution: string | null;
  level: Level | null;
};
export type Verdict =
  "correct" | "wrong_value" | "division_by_zero" | "wrong_numbers" | "illegal_operation" | "no_answer";
export type MarkingRow = Row & { correct: boolean; verdict: Verdict; value: string | null; detail: string | null };
export type PupilRow = Row & { score: number; out_of: number };
export type MoveRow = Row & { move: string; solvable: boolean; solution: string | null };
export type WeightRow = { feature: string; weight: number };
export type SelectionRow = { numbers: string; targets: number; solvable_targets: number };
export type CountdownRow = {
  numbers: string;
  target: number;
  value: number;
  distance: number;
  solution: string;
  steps: string;
};

export type CategoryRow = Row & { category: string; hands: Count; probability: number };
export type RankRow = Row & { rank: number; category: string; best_five: string; description: string };
export type ShowdownRow = RankRow & { player: number; hand: string; place: number; share: number };
type Outcomes = Row & { equity: number; wins: Count; ties: Count; losses: Count };
export type EquityRow = Outcomes & {
  player: number;
  range: string;
  combos: number;
  method: "exact" | "sampled";
  margin: number | null;
};
export type PreflopRow = Outcomes & { hand: string; combos: number };
export type HoldingRow = { hand: string; weight: number };
/** With `text: true`. */
export type RangeRow = { range: string; combos: number };
export type OutRow = Row & { card: string; out: boolean; category: string };
export type HitsRow = Row & { class: string; kind: "made" | "draw"; combos: number; share: number };
export type StrengthRow = Row & { hand: string; board: string; equity: number; equity_squared: number };
export type CallRow = Row & {
  hand: string;
  weight: number;
  equity: number | null;
  needed: number;
  gain: number | null;
};
/** With `by: "range"`, `"class"` or `"starting-hand"`. */
export type CallGroupRow = {
  group: string;
  combos: number;
  equity: number;
  gaining: number;
  needed: number;
  minimum_defence: number;
};
export type IcmRow = { player: number; stack: number; chip_share: number; value: number };
export type PushFoldRow = {
  seat: number;
  position: string;
  against: number | null;
  hand: string;
  frequency: number;
  gain: number;
};
export type HistoryRow = Row & { hand: string; player: string; net: number; expected_net: number; audit: string };
