// The jobs of the JavaScript package. For each name on standard input it prints the seconds, and a sum of the rows.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { history, holdem, omaha, twentyFour } from "../web/lib/index.js";

const hands = () => ({ files: [{ name: "hands.txt", bytes: readFileSync("hands.txt") }] });

/** Each job, with the column to add up. */
const JOBS = {
  flop: [() => holdem.equity({ ranges: ["22+,A2s+,KTs+,ATo+", "random"], board: "Ks7h2d" }), "wins"],
  preflop: [() => holdem.equity({ ranges: ["AhKh", "random", "random"] }), "wins"],
  samples: [() => holdem.equity({ ranges: "AhKh|random|random|random", samples: 10_000_000 }), "wins"],
  narrow: [() => holdem.equity({ ranges: Array(6).fill("15%"), samples: 2_000_000 }), "wins"],
  omaha: [() => omaha.equity({ ranges: ["KsKhQsJh", "15%"] }), "wins"],
  matrix: [() => holdem.preflop({ matrix: true }), "wins"],
  four: [() => twentyFour.sweep(), "solutions"],
  five: [() => twentyFour.sweep({ cards: 5 }), "solutions"],
  hands: [() => history(hands()), "big_blind"],
  players: [() => history({ ...hands(), by: "player" }), "all_ins"],
};

for await (const name of createInterface({ input: process.stdin })) {
  const [job, column] = JOBS[name];
  const start = performance.now();
  const rows = await job();
  const seconds = (performance.now() - start) / 1000;
  console.log(seconds, rows.reduce((sum, row) => sum + row[column], 0));
}
