// Picking cards and painting a range. Both only edit the text of a field, which is all that the engine is given.
import type { HoldingRow, RangeRow } from "../../src/index.js";
import { Asker } from "../asker.js";
import { button, div, el, note } from "../dom.js";
import type { Field } from "../field.js";
import { buttonGrid, fillOf, onStrokes, RANKS, STARTING_HANDS, startingHandOf, type Stroke } from "./grid.js";

export type Game = "holdem" | "short-deck" | "omaha";

/** A field that can be filled in by picking. */
export interface Place {
  field: Field;
  mostCards: () => number;
  takesRange: boolean;
}

const SUITS = [
  { letter: "s", symbol: "♠" },
  { letter: "h", symbol: "♥" },
  { letter: "d", symbol: "♦" },
  { letter: "c", symbol: "♣" },
];
const HOLDINGS: Record<string, number> = { "": 6, s: 4, o: 12 };

/** The cards of a text that is nothing but cards, as `Ah`; otherwise none. */
export function cardsIn(text: string): string[] {
  let letters = text
    .toLowerCase()
    .replaceAll("10", "t")
    .replace(/\s|,|\ufe0f/g, "");
  for (const { letter, symbol } of SUITS) letters = letters.replaceAll(symbol, letter);
  if (!/^([2-9tjqka][shdc])+$/.test(letters)) return [];
  return (letters.match(/../g) ?? []).map((card) => card.charAt(0).toUpperCase() + card.charAt(1));
}

/** In Omaha a cell stands for the hands that have its two cards: `AxKx` for `AKs`. */
function omahaPattern([high = "", low = "", kind]: string): string {
  return kind === undefined ? high + low : `${high}x${low}${kind === "s" ? "x" : "y"}`;
}

/** What stands between the commas of an Omaha range, but for those in brackets. */
function omahaTerms(text: string): string[] {
  const terms = [];
  let [term, depth] = ["", 0];
  for (const character of `${text},`) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (",\n".includes(character) && depth <= 0) {
      terms.push(term.trim());
      term = "";
    } else {
      term += character;
    }
  }
  return terms.filter((term) => term !== "" && term !== "random");
}

export class Picker {
  private readonly tabs = new Map<Place, HTMLButtonElement>();
  private readonly cards = SUITS.flatMap((suit) =>
    RANKS.map((rank) => el("button", { type: "button", value: rank + suit.letter }, rank + suit.symbol)),
  );
  private readonly cells = STARTING_HANDS.map((hand) => el("button", { type: "button", value: hand }, hand));
  private readonly grid = buttonGrid("range-chart", "Starting hands", this.cells);
  private readonly gridNote = note();
  readonly element: HTMLElement;

  /** Of each starting hand, the share that is in the range. */
  private shares = new Map<string, number>();
  private reader?: Asker;
  private lastRead?: string;
  /** Strokes are worked into the text one after another. */
  private painting = Promise.resolve();

  constructor(
    private readonly places: Place[],
    private place: Place,
    private readonly game: () => Game,
  ) {
    for (const place of places) {
      this.tabs.set(
        place,
        button(place.field.label, () => this.choose(place)),
      );
      // Not on focus, as Tab passes through every field on its way here.
      for (const use of ["click", "input"]) {
        place.field.control.addEventListener(use, (event) => event.isTrusted && this.choose(place));
      }
    }
    for (const card of this.cards) card.addEventListener("click", () => this.pick(card));
    onStrokes(
      this.grid,
      (stroke) => this.drawGrid(stroke),
      (stroke) => this.paint(stroke),
    );
    const clear = button("Clear", () => this.place.field.change(""));
    this.element = el(
      "figure",
      {},
      el("figcaption", {}, "Pick cards, or paint a range"),
      div("buttons", ...this.tabs.values(), clear),
      buttonGrid("deck", "Cards", this.cards),
      this.grid,
      this.gridNote,
    );
  }

  private choose(place: Place) {
    this.place = place;
    this.update();
  }

  update(): void {
    const shown = this.places.filter((place) => place.field.isShown);
    if (!this.place.field.isShown) this.place = shown[0] ?? this.place;
    for (const [place, tab] of this.tabs) {
      tab.hidden = !place.field.isShown;
      tab.setAttribute("aria-pressed", String(place === this.place));
      place.field.element.classList.toggle("edited", place === this.place);
    }

    const own = this.cardsOf(this.place);
    const taken = shown.filter((place) => place !== this.place).flatMap((place) => this.cardsOf(place));
    for (const card of this.cards) {
      card.setAttribute("aria-pressed", String(own.includes(card.value)));
      this.setOff(card, !own.includes(card.value) && taken.includes(card.value));
    }
    for (const cell of this.cells) this.setOff(cell, false);

    this.grid.hidden = this.gridNote.hidden = !this.place.takesRange;
    this.gridNote.textContent =
      this.game() === "omaha"
        ? "A cell adds every hand that has those two cards, suited or not as it says. Other text, such as 15%, is kept but not drawn."
        : "Press a hand, or drag across several. Suited hands are above the pairs; stripes mean a part of that hand.";
    this.readRange();
  }

  /** `AhKh,QsQd` is a range, and holds no card for sure. */
  private cardsOf({ field, mostCards, takesRange }: Place): string[] {
    const cards = cardsIn(field.value);
    return takesRange && cards.length > mostCards() ? [] : cards;
  }

  /** It stays in reach of the arrow keys. */
  private setOff(button: HTMLButtonElement, isTaken: boolean) {
    const isOutOfDeck = this.game() === "short-deck" && /[2-5]/.test(button.value);
    if (isTaken || isOutOfDeck) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }

  private pick(card: HTMLButtonElement) {
    if (card.hasAttribute("aria-disabled")) return;
    const own = this.cardsOf(this.place);
    let picked = [...own, card.value];
    if (own.includes(card.value)) {
      picked = own.filter((other) => other !== card.value);
    } else if (picked.length > this.place.mostCards()) {
      // A card too many starts a new hand, but on a board it takes the place of the last.
      picked = this.place.takesRange ? [card.value] : [...own.slice(0, -1), card.value];
    }
    this.place.field.change(picked.join(""));
  }

  private readRange() {
    const [game, text] = [this.game(), this.place.takesRange ? this.place.field.value : ""];
    if (this.lastRead === `${game} ${text}`) return;
    this.lastRead = `${game} ${text}`;
    this.reader?.stop();
    if (game === "omaha") {
      const terms = omahaTerms(text);
      this.shares = new Map(STARTING_HANDS.map((hand) => [hand, Number(terms.includes(omahaPattern(hand)))]));
      this.drawGrid();
      return;
    }
    const reader = (this.reader = new Asker());
    const draw = (holdings: HoldingRow[]) => {
      this.shares = new Map();
      for (const { hand, weight } of holdings) {
        const name = startingHandOf(hand);
        this.shares.set(name, (this.shares.get(name) ?? 0) + weight / (HOLDINGS[name.slice(2)] ?? 1));
      }
      this.drawGrid();
    };
    // The answers say why a text cannot be read.
    holdingsOf(reader, game, text).then(draw, () => reader.isStopped || draw([]));
  }

  private drawGrid(stroke?: Stroke) {
    for (const cell of this.cells) {
      const isPainted = stroke?.cells.has(cell.value) && !cell.hasAttribute("aria-disabled");
      const fill = fillOf(isPainted ? Number(stroke?.isFilling) : (this.shares.get(cell.value) ?? 0));
      cell.className = fill;
      cell.setAttribute("aria-pressed", { in: "true", mixed: "mixed", "": "false" }[fill]);
    }
  }

  private paint(stroke: Stroke) {
    const [{ field }, game] = [this.place, this.game()];
    const cells = this.cells.filter((cell) => stroke.cells.has(cell.value) && !cell.hasAttribute("aria-disabled"));
    const hands = cells.map((cell) => cell.value);
    if (hands.length === 0) return;
    this.drawGrid(stroke);
    const repaint = async () => {
      const before = field.value;
      const after = await painted(game, before, hands, stroke.isFilling);
      // The visitor may have changed either meanwhile.
      if (field.value === before && this.game() === game && after !== before) field.change(after);
      else this.drawGrid();
    };
    // A text that cannot be read stays as it is, with its error.
    this.painting = this.painting.then(repaint).catch(() => this.drawGrid());
  }
}

async function holdingsOf(asker: Asker, game: Game, range: string): Promise<HoldingRow[]> {
  const isHalfPicked = cardsIn(range).length === 1;
  return range.trim() === "" || isHalfPicked ? [] : asker.rows<HoldingRow>(`${game} range`, { range });
}

/** The text of a range with these starting hands, or without them. */
async function painted(game: Game, text: string, hands: string[], isFilling: boolean): Promise<string> {
  if (game === "omaha") {
    const patterns = hands.map(omahaPattern);
    const kept = omahaTerms(text).filter((term) => !patterns.includes(term));
    return [...kept, ...(isFilling ? patterns : [])].join();
  }
  const asker = new Asker();
  const kept = (await holdingsOf(asker, game, text)).filter(({ hand }) => !hands.includes(startingHandOf(hand)));
  const terms = [...kept.map(({ hand, weight }) => `${hand}:${weight.toFixed(12)}`), ...(isFilling ? hands : [])];
  if (terms.length === 0) return "";
  const [shortest] = await asker.rows<RangeRow>(`${game} range`, { range: terms.join(), text: true });
  return shortest?.range ?? "";
}
