// Equity in all three games and, in hold'em, how each range hits the board and what can call a bet.
import type { CallGroupRow, EquityRow, HitsRow, RangeRow } from "../../src/index.js";
import { Refusal, type Asker } from "../asker.js";
import { div, el, grouped, note, percent, scrolling, table, withBar, type Child } from "../dom.js";
import { checkField, choiceField, fieldRow, listField, optionsOf, textField, type Field } from "../field.js";
import { Panel, type Part } from "../panel.js";
import { fillOf, STARTING_HANDS } from "./grid.js";
import { cardsIn, Picker, type Game, type Place } from "./picker.js";

const MOST_PLAYERS = 10;

/** The first two players of each game's example. */
const EXAMPLES: Record<Game, string[]> = {
  holdem: ["99+,ATs+,KJs+,QJs,JTs,AQo+", "AhKh"],
  "short-deck": ["TT+,ATs+,KJs+,QJs,JTs,AQo+", "AhKh"],
  omaha: ["AA,KK", "JhTh8s7s"],
};

const numbers = Array.from({ length: MOST_PLAYERS }, (_, place) => String(place + 1));
const seats = numbers.map((number): [string, string] => [number, `Player ${number}`]);

const gameField = choiceField("game", "Game", "holdem", [
  ["holdem", "Hold'em"],
  ["omaha", "Omaha"],
  ["short-deck", "Short deck"],
]);
const playerCount = choiceField(
  "players",
  "Players",
  "2",
  numbers.slice(1).map((number) => [number, number]),
);
const handSize = choiceField("cards", "Cards in a hand", "4", [
  ["4", "4"],
  ["5", "5"],
  ["6", "6"],
]);
const hiLo = checkField("hiLo", "Hi-lo");
const trips = checkField("tripsBeatStraight", "Trips beat a straight");
const ranges = seats.map(([number, label], place) =>
  listField(`range${number}`, label, { example: EXAMPLES.holdem[place] ?? "random" }),
);
const board = textField("board", "Board", { example: "Qh9h6c", ifEmpty: "before the flop" });
const dead = textField("dead", "Dead cards", { ifEmpty: "none" });
const bettor = choiceField("bettor", "Who bets", "2", seats);
const caller = choiceField("caller", "Who faces it", "1", seats);
const pot = textField("pot", "Pot before the bet", { example: "100" });
const bet = textField("bet", "Bet", { example: "150" });

const game = () => gameField.value as Game;
const players = () => ranges.filter((range) => range.isShown);

export function equityPart(): Part {
  const rules = [handSize, hiLo, trips];
  const deal = [...ranges, board, dead, gameField];
  const equity = new Panel([...deal, ...rules], ofTheDeal(equities));
  const hits = new Panel(deal, ofTheDeal(hitsOfRanges));
  const call = new Panel([...deal, bettor, caller, pot, bet], ofTheDeal(calls));

  const hands = ranges.map((field): Place => ({
    field,
    mostCards: () => (game() === "omaha" ? Number(handSize.value) : 2),
    takesRange: true,
  }));
  const onBoard = { field: board, mostCards: () => 5, takesRange: false };
  const places = [...hands, onBoard, { field: dead, mostCards: () => 52, takesRange: false }];
  const picker = new Picker(places, hands[0] ?? onBoard, game);
  gameField.control.addEventListener("input", changeExamples);

  const form = div(
    "",
    fieldRow(gameField, playerCount, ...rules),
    fieldRow(...ranges, board, dead),
    note("Type or paste a hand or a range: AhKh, TT+, A5s-A2s, AKo:0.5, 15% or random; in Omaha, AA or AxKx."),
  );
  const betting = fieldRow(bettor, caller, pot, bet);
  return {
    name: "equity",
    title: "Equity",
    element: div(
      "",
      el("h2", {}, "Equity"),
      div("pair deal", form, picker.element, equity.element),
      div(
        "pair",
        el("section", {}, el("h2", {}, "How each range hits"), hits.element),
        el("section", {}, el("h2", {}, "What can call a bet"), betting, call.element),
      ),
    ),
    fields: [gameField, playerCount, ...rules, ...ranges, board, dead, bettor, caller, pot, bet],
    update() {
      const count = Number(playerCount.value);
      if (Number(bettor.value) > count) bettor.value = caller.value === "1" ? "2" : "1";
      if (Number(caller.value) > count) caller.value = bettor.value === "1" ? "2" : "1";
      ranges.forEach((range, place) => (range.isShown = place < count));
      handSize.isShown = hiLo.isShown = game() === "omaha";
      trips.isShown = game() === "short-deck";
      for (const field of [bettor, caller, pot, bet]) field.isShown = game() === "holdem";
      for (const option of betting.querySelectorAll("option"))
        option.hidden = option.disabled = Number(option.value) > count;
      for (const view of [picker, equity, hits, call]) view.update();
    },
  };
}

/** One game's ranges are not another's, so an example that the visitor has left alone goes with the game. */
function changeExamples() {
  ranges.forEach((range, place) => {
    const isExample = Object.values(EXAMPLES).some((example) => example[place] === range.value);
    if (isExample) range.value = EXAMPLES[game()][place] ?? "";
  });
}

/** Answers once each player has one whole hand or range, and puts an error of the deal beside its field. */
function ofTheDeal(answer: (asker: Asker) => Promise<Child[]>) {
  return async (asker: Asker) => {
    for (const { value, label, option } of players()) {
      if (value.includes("|")) throw new Refusal("give each player a field of their own, without |", option);
      if (game() !== "omaha" && cardsIn(value).length === 1) return [note(`${label} needs one more card.`)];
    }
    try {
      return await answer(asker);
    } catch (error) {
      if (error instanceof Refusal) await blameCards(asker).finally(() => asker.remarks.clear());
      throw error;
    }
  };
}

/** The engine does not say whose cards are bad, so the deal is tried with one field more each time, the newest last. */
async function blameCards(asker: Asker) {
  const tried: Field[] = [];
  for (const field of [board, dead, ...players()].sort((a, b) => a.editedAt - b.editedAt)) {
    tried.push(field);
    const ranges = players().map((range) => (tried.includes(range) ? range.given : "random"));
    const known = [board, dead].filter((cards) => tried.includes(cards));
    await asker
      .rows(`${game()} equity`, { ranges, samples: 1, ...optionsOf(...known, handSize, hiLo) })
      .catch((error: unknown) => {
        throw error instanceof Refusal ? new Refusal(error.message, field.option) : error;
      });
  }
}

async function equities(asker: Asker): Promise<Child[]> {
  const options = { ranges: players().map((range) => range.given), ...optionsOf(board, dead, handSize, hiLo, trips) };
  const rows = await asker.rows<EquityRow>(`${game()} equity`, options);
  const cellsOf = (row: EquityRow) => {
    const deals = Number(row.wins) + Number(row.ties) + Number(row.losses);
    const name = `Player ${row.player}`;
    return [
      name,
      withBar(row.equity),
      percent(Number(row.wins) / deals),
      percent(Number(row.ties) / deals),
      grouped(row.combos),
    ];
  };
  const headings = ["Player", "Equity", ...(hiLo.given ? ["Scoops", "Shares"] : ["Wins", "Ties"]), "Combos"];
  const margin = 100 * Math.max(...rows.map((row) => row.margin ?? 0));
  const method =
    rows[0]?.method === "exact"
      ? "Exact: every deal is counted."
      : `Sampled, as counting every deal would take too long: within ${margin.toFixed(2)} points, 19 times in 20.`;
  return [el("figure", {}, table("equities shares", headings, rows.map(cellsOf))), note(method)];
}

/** Why hold'em's study of a board cannot be shown, if it cannot. */
function whyNoStudy(): string | undefined {
  if (game() !== "holdem") return "This is worked out for hold'em only.";
  return [1, 2].includes(cardsIn(board.value).length) ? "Finish the flop, or clear the board." : undefined;
}

async function hitsOfRanges(asker: Asker): Promise<Child[]> {
  const reason = whyNoStudy();
  if (reason) return [note(reason)];
  const options = { range: players().map((range) => range.given), ...optionsOf(board, dead) };
  const rows = await asker.rows<HitsRow>("holdem hits", options);
  const lines: Child[][] = [];
  for (const name of new Set(rows.filter((row) => row.share > 0).map((row) => row.class))) {
    const shares = rows.filter((row) => row.class === name).map((row) => row.share > 0 && withBar(row.share, 1));
    lines.push([name, ...shares]);
  }
  const headings = ["Hand", ...players().map((range) => range.label)];
  return [
    note(
      `The share of each range ${board.given ? "on this board" : "over all flops"}. A holding has one made hand, and any number of draws.`,
    ),
    el("figure", {}, scrolling("sideways", "Hits", table("shares", headings, lines))),
  ];
}

async function calls(asker: Asker): Promise<Child[]> {
  const reason = whyNoStudy();
  if (reason) return [note(reason)];
  const [range, bettorsRange] = [caller, bettor].map((seat) => players()[Number(seat.value) - 1]);
  if (!range || !bettorsRange || range === bettorsRange) return [note("Choose two different players.")];

  const options = { range: range.given, bettor: bettorsRange.given, ...optionsOf(board, dead, pot, bet) };
  const groups = (by: string) => asker.rows<CallGroupRow>("holdem call", { ...options, by });
  const [all] = await groups("range");
  if (!all) return [];
  const gaining = new Map((await groups("starting-hand")).map((row) => [row.group, row.gaining]));
  const classes = board.given ? await groups("class") : [];
  const [text] = all.gaining > 0 ? await asker.rows<RangeRow>("holdem call", { ...options, text: true }) : [];

  const figure = (share: number, words: string) => el("li", {}, el("b", {}, percent(share, 1)), words);
  const cellOf = (hand: string) => {
    const share = gaining.get(hand);
    return el("span", { class: share === 0 ? "short" : fillOf(share ?? 0) }, hand);
  };
  const cellsOf = (row: CallGroupRow) => [
    row.group,
    grouped(row.combos),
    percent(row.equity, 1),
    percent(row.gaining, 0),
  ];
  return [
    el(
      "ul",
      { class: "figures" },
      figure(all.needed, "equity is needed to call"),
      figure(all.minimum_defence, "must go on, or any bluff pays"),
      figure(all.gaining, "of the range gains by calling"),
    ),
    el(
      "figure",
      { class: "calls" },
      el("figcaption", {}, `${range.label} calls with`),
      el("p", { class: "note wrapped" }, text?.range.replaceAll(",", ", ") ?? "No hand."),
      el("div", { class: "range-chart", "aria-hidden": "true" }, ...STARTING_HANDS.map(cellOf)),
      note(
        "Dark hands gain by calling, striped ones in some suits, and orange ones do not. Holdings that the bettor's cards rule out are not counted. No more betting is assumed.",
      ),
      classes.length > 0 && table("", ["Hand", "Combos", "Equity", "Calls"], classes.map(cellsOf)),
    ),
  ];
}
