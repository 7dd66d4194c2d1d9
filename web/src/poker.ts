// The signatures of the poker commands. They are those of the Python package.
import { command, isRecord, needed, optional, rowsOf, type Given } from "./command.js";
import { InputError, type HistoryFile } from "./engine.js";
import type * as t from "./types.js";

/** The files are copied into the engine, whose whole memory is 4 GB. */
const MOST_FILE_BYTES = 1e9;

const flag = optional<boolean>();
const cards = optional<t.Cards>();
const number = optional<t.Numeric>();

const KNOWN = { board: cards, dead: cards };
const POTS = { putIn: optional<Iterable<t.Numeric>>(), folded: optional<Iterable<t.Numeric>>(), deadMoney: number };
const SWEEP = {
  cards: number,
  by: optional<"category" | "rank" | "starting-hand">(),
  given: cards,
  dead: cards,
  kernel: optional<string>(),
};
const RANK = { cards: needed<t.Cards>(), board: cards };
const SHOWDOWN = { hands: needed<t.Players>(), board: cards, handSize: number, ...POTS };
const EQUITY = {
  ranges: needed<t.Players>(),
  ...KNOWN,
  by: optional<"holding" | "starting-hand" | "card" | "flop">(),
  player: number,
  exact: flag,
  samples: number,
  seed: number,
  ...POTS,
};
const RANGE = { range: needed<t.Cards>(), ...KNOWN, text: flag };
const OUTS = { hands: needed<t.Players>(), board: needed<t.Cards>(), dead: cards };

const sweep = { name: "poker sweep", rows: rowsOf<t.CategoryRow>() };
const rank = { name: "poker rank", rows: rowsOf<t.RankRow>() };
const showdown = { name: "poker showdown", rows: rowsOf<t.ShowdownRow>() };
const equity = { name: "poker equity", rows: rowsOf<t.EquityRow>() };
const range = { name: "poker range", rows: rowsOf<t.HoldingRow>() };
const preflop = { name: "poker preflop", rows: rowsOf<t.PreflopRow>() };
const outs = { name: "poker outs", rows: rowsOf<t.OutRow>() };

/** Texas hold'em. */
export const holdem = {
  /** Counts every hand of 5 to 7 cards. */
  sweep: command({ ...sweep, options: SWEEP }),
  /** The rank of one hand; 1 is the best. */
  rank: command({ ...rank, options: RANK }),
  /** Who wins, and with `putIn` what each is paid. */
  showdown: command({ ...showdown, options: SHOWDOWN }),
  /** Each hand's or range's share of the pot. */
  equity: command({ ...equity, options: EQUITY }),
  /** The holdings of a range, or its shortest text. */
  range: command({ ...range, options: { ...RANGE, keep: optional<string | Iterable<string>>() } }),
  /** Each starting hand against a random one, or against each other. */
  preflop: command({ ...preflop, options: { matrix: flag } }),
  /** What each next card does for the first hand. */
  outs: command({ ...outs, options: OUTS }),
  /** The made hands and draws of one or more ranges. */
  hits: command({
    name: "holdem hits",
    options: {
      range: needed<t.Cards | Iterable<t.Cards>>(),
      board: optional<t.Cards | Iterable<t.Cards>>(),
      dead: cards,
      by: optional<"class" | "holding" | "flop">(),
    },
    rows: rowsOf<t.HitsRow>(),
  }),
  /** Which holdings of `range` gain by calling the bet of `bettor`. */
  call: command({
    name: "holdem call",
    options: {
      range: needed<t.Cards>(),
      bettor: needed<t.Cards>(),
      pot: needed<t.Numeric>(),
      bet: needed<t.Numeric>(),
      ...KNOWN,
      by: optional<"holding" | "starting-hand" | "class" | "range">(),
      text: flag,
    },
    rows: rowsOf<t.CallRow>(),
  }),
  /** Which hands each seat of a short-stacked table pushes, and calls with. Its `html` is a page of charts. */
  pushFold: command({
    name: "holdem push-fold",
    options: {
      stacks: needed<t.Amounts>(),
      prizes: optional<t.Amounts>(),
      blinds: optional<t.Amounts>(),
      ante: number,
      bbAnte: number,
      others: optional<t.Amounts>(),
      seat: number,
      against: number,
      hand: cards,
      by: optional<"hand" | "range" | "seat">(),
    },
    rows: rowsOf<t.PushFoldRow>(),
  }),
  /** The equity of every holding on a `board`. The table of a whole `street` is too large, and is refused. */
  strength: command({
    name: "holdem strength",
    options: { street: optional<string>(), board: cards, bins: number },
    rows: rowsOf<t.StrengthRow>(),
  }),
};

const SHORT = { tripsBeatStraight: flag };
const inShortDeck = { shape: (given: Given) => ({ ...given, game: "short-deck" }) };

/** Hold'em with the cards from the six up. */
export const shortDeck = {
  sweep: command({ ...sweep, ...inShortDeck, options: { ...SWEEP, ...SHORT } }),
  rank: command({ ...rank, ...inShortDeck, options: { ...RANK, ...SHORT } }),
  showdown: command({ ...showdown, ...inShortDeck, options: { ...SHOWDOWN, ...SHORT } }),
  equity: command({ ...equity, ...inShortDeck, options: { ...EQUITY, ...SHORT } }),
  range: command({ ...range, ...inShortDeck, options: { ...RANGE, ...SHORT } }),
  preflop: command({ ...preflop, ...inShortDeck, options: { matrix: flag, ...SHORT } }),
  outs: command({ ...outs, ...inShortDeck, options: { ...OUTS, ...SHORT } }),
};

const BOARD = { board: needed<t.Cards>() };
const inOmaha = { shape: (given: Given) => ({ ...given, game: "omaha" }) };

/** Omaha with four to six cards, high or hi-lo. */
export const omaha = {
  sweep: command({ ...sweep, name: "omaha sweep", options: { given: cards, ...KNOWN } }),
  rank: command({ ...rank, name: "omaha rank", options: { hand: needed<t.Cards>(), ...BOARD } }),
  showdown: command({ ...showdown, ...inOmaha, options: { ...SHOWDOWN, ...BOARD, hiLo: flag } }),
  equity: command({ ...equity, ...inOmaha, options: { ...EQUITY, hiLo: flag, cards: number } }),
  range: command({ ...range, name: "omaha range", options: { ...RANGE, hiLo: flag, cards: number } }),
  preflop: command({ ...preflop, name: "omaha preflop", options: {} }),
};

/** What each stack is worth in prize money. */
export const icm = command({
  name: "icm",
  options: { stacks: needed<t.Amounts>(), prizes: needed<t.Amounts>() },
  rows: rowsOf<t.IcmRow>(),
});

/** Replays and audits hand histories. Its `html` is a page of results and all-in luck. */
export const history = command({
  name: "history",
  options: {
    files: needed<Iterable<HistoryFile>>(),
    player: optional<string>(),
    by: optional<"hand" | "player">(),
    encoding: optional<string>(),
  },
  rows: rowsOf<t.HistoryRow>(),
  shape(given) {
    if (!Array.isArray(given.files) || !given.files.every(isFile)) {
      throw new InputError("files: give a list of { name, bytes }, with a Uint8Array or an ArrayBuffer", "files");
    } else if (given.files.reduce((sum, file) => sum + file.bytes.byteLength, 0) > MOST_FILE_BYTES) {
      throw new InputError("the files have more than 1 GB, which is too much for a browser; zip them", "files");
    }
    return given;
  },
});

function isFile(file: unknown): file is HistoryFile {
  // `instanceof` fails on what another frame made.
  const kind = isRecord(file) && typeof file.name === "string" && Object.prototype.toString.call(file.bytes);
  return kind === "[object Uint8Array]" || kind === "[object ArrayBuffer]";
}
