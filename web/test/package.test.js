// The package against the program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as cardsweep from "../lib/index.js";
import { complaint, inProject, output, rows, scratch } from "./program.js";

const { countdown, history, holdem, icm, InputError, omaha, shortDeck, twentyFour } = cardsweep;
const quiet = { onWarning() {} };

copyFileSync(inProject("docs/examples/session.txt"), join(scratch, "session.txt"));
const files = [{ name: "session.txt", bytes: readFileSync(join(scratch, "session.txt")) }];

/** Each is a function, the start of its command, the options that this spells out, and those that become flags. */
const CASES = [
  [holdem.sweep, "holdem", {}, {}],
  [holdem.sweep, "holdem", {}, { cards: 6, by: "rank", dead: "As" }],
  [holdem.rank, "holdem rank AsKsQsJs9d2c", { cards: new Uint8Array([51, 47, 43, 39, 29, 0]) }, {}],
  [
    holdem.showdown,
    "holdem showdown AhKh QsQd 7c7d",
    { hands: ["AhKh", ["Qs", "Qd"], "7c7d"] },
    { board: "Ks7h2d", putIn: [718, 138, 400] },
  ],
  [holdem.equity, "holdem equity AhKh 15%", { ranges: ["AhKh", "15%"] }, { board: "Ks7h2d" }],
  [holdem.equity, "holdem equity QQ+,AKs:0.5 22+,A2s+", { ranges: new Set(["QQ+,AKs:0.5", "22+,A2s+"]) }, {}],
  [holdem.equity, "holdem equity AA KK QQ", { ranges: "AA|KK|QQ" }, { exact: true }],
  [
    holdem.equity,
    "holdem equity AA random random",
    { ranges: "AA|random|random" },
    { samples: 20000, seed: 2n ** 63n + 5n },
  ],
  [holdem.equity, "holdem equity 15% 15% 15% 15% 15% 15%", { ranges: Array(6).fill("15%") }, { samples: 100000 }],
  [
    holdem.equity,
    "holdem equity 30%:0.05,QQ+ 9%:0.1,AK 5% 5% 5%",
    { ranges: "30%:0.05,QQ+|9%:0.1,AK|5%|5%|5%" },
    { samples: 50000 },
  ],
  [holdem.equity, "holdem equity AA KK", { ranges: ["AA", "KK"] }, { by: "flop" }],
  [holdem.range, "holdem range 15%", { range: "15%" }, { board: "Jh9h8c", keep: "set,oesd", text: true }],
  [holdem.preflop, "holdem preflop", {}, { matrix: true }],
  [holdem.outs, "holdem outs AhKh QsQd", { hands: ["AhKh", "QsQd"] }, { board: "Jh9h2c" }],
  [holdem.hits, "holdem hits 15% AKs", { range: ["15%", "AKs"] }, { board: "Ks7h2d" }],
  [holdem.hits, "holdem hits AKs", { range: "AKs" }, { by: "flop" }],
  [holdem.call, "holdem call 15% QQ+", { range: "15%", bettor: "QQ+" }, { board: "Ks7h2d", pot: 6.5, bet: 4 }],
  [holdem.pushFold, "holdem push-fold", {}, { stacks: [10, 25, 8, 40], bbAnte: 0.5, prizes: [50, 30, 20] }],
  [holdem.strength, "holdem strength", {}, { board: "Ks7h2d9c", bins: 3 }],
  [shortDeck.sweep, "short-deck", {}, { tripsBeatStraight: true }],
  [shortDeck.rank, "short-deck rank As6h7d8s9c", { cards: "As6h7d8s9c" }, {}],
  [shortDeck.showdown, "short-deck showdown AsTs 9h9d", { hands: ["AsTs", "9h9d"] }, { board: "KsKh9s7s6d" }],
  [shortDeck.equity, "short-deck equity AhKh 20%", { ranges: ["AhKh", "20%"] }, { tripsBeatStraight: true }],
  [shortDeck.range, "short-deck range 15%", { range: "15%" }, {}],
  [shortDeck.preflop, "short-deck preflop", {}, {}],
  [shortDeck.outs, "short-deck outs 8c9d", { hands: ["8c9d"] }, { board: "6h7sKc" }],
  [omaha.sweep, "omaha", {}, {}],
  [omaha.rank, "omaha rank AhAs2c3d", { hand: "AhAs2c3d" }, { board: "Kh8h7h4hJc" }],
  [
    omaha.showdown,
    "omaha showdown 4hAd6sAc 5s7h2s9c",
    { hands: "4hAd6sAc|5s7h2s9c" },
    { board: "Jc7c6c4d3h", hiLo: true },
  ],
  [omaha.equity, "omaha equity KsKhQsJh 15%", { ranges: ["KsKhQsJh", "15%"] }, {}],
  [omaha.equity, "omaha equity AA KK", { ranges: ["AA", "KK"] }, { cards: 6, hiLo: true, samples: 5000 }],
  [omaha.equity, "omaha equity AA 10%", { ranges: ["AA", "10%"] }, { board: "Ks7h2d9c" }],
  [omaha.range, "omaha range AAKK", { range: "AAKK" }, { cards: 5, dead: "As" }],
  [twentyFour.sweep, "24", {}, {}],
  [twentyFour.sweep, "24", {}, { cards: 5, values: "1..6", target: 1000, level: ["hard", "expert"] }],
  [twentyFour.sweep, "24", {}, { cards: 6, solvableOnly: true }],
  [twentyFour.sweep, "24", {}, { cards: 3, targets: "1..20" }],
  [twentyFour.solve, "24 solve 3 3 8 8", { cards: [3, 3, 8, 8] }, { all: true }],
  [twentyFour.solve, "24 solve 1000 999 998 997 3", { cards: "1000 999 998 997 3" }, { target: 999003 }],
  [twentyFour.deal, "24 deal", {}, { seed: 7, level: "hard" }],
  [twentyFour.puzzles, "24 puzzles", {}, { count: 5, sheets: 2, seed: 1, targets: "10..12", rising: true }],
  [twentyFour.puzzles, "24 puzzles", {}, { count: 4, seed: 1, values: "1..1000", target: 500 }],
  [
    twentyFour.dataset,
    "24 dataset",
    {},
    { count: 600, cards: "3..4", values: "1..100", targets: "1..100", test: 0.2, seed: 2 },
  ],
  [twentyFour.dataset, "24 dataset", {}, { count: 60, test: 0.2, holdOut: "stable", prompt: "chat", seed: 2 }],
  [twentyFour.moves, "24 moves 8/3 3 8", { numbers: ["8/3", 3, 8] }, {}],
  [twentyFour.check, "24 check 3,3,8,8 8+8+3+3", { cards: [3, 3, 8, 8], answer: "8+8+3+3" }, { steps: true }],
  [countdown.sweep, "countdown", {}, { by: "target" }],
  [countdown.solve, "countdown solve 100 75 50 25 6 3", { tiles: [100, 75, 50, 25, 6, 3] }, { target: 952 }],
  [countdown.puzzles, "countdown puzzles", {}, { count: 8, seed: 1 }],
  [countdown.dataset, "countdown dataset", {}, { count: 50, seed: 1, test: 0.1, layout: "verl" }],
  [icm, "icm", {}, { stacks: [150000, 98750, 45500, 13250], prizes: [425, 280, 130, 75] }],
  [history, "history session.txt", { files }, {}],
  [history, "history session.txt", { files }, { by: "player", player: "Hero" }],
];

function withFlags(command, options) {
  for (const [name, value] of Object.entries(options)) {
    command += ` --${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}${value === true ? "" : `=${value}`}`;
  }
  return command;
}

for (const [call, start, spelled, options] of CASES) {
  const command = withFlags(start, options);
  test(command, async () => {
    const expected = rows(command);
    assert.ok(expected.length > 0);
    assert.deepEqual(await call({ ...spelled, ...options }, quiet), expected);
  });
}

test("a list of hands or answers gives the rows of --input", async () => {
  const own = (row, names) => Object.fromEntries(names.map((name) => [name, row[name]]));
  async function assertSame(call, command, input) {
    const found = await call;
    assert.deepEqual(
      found,
      rows(`${command} --input -`, input).map((row) => own(row, Object.keys(found[0]))),
    );
  }
  await assertSame(
    twentyFour.solve({ cards: ["3 3 8 8", [1, 2]], target: [24, 3] }),
    "24 solve",
    "cards,target\n3 3 8 8,24\n1 2,3\n",
  );
  await assertSame(
    countdown.solve({ tiles: [[100, 4, 9]], target: 409 }),
    "countdown solve",
    "numbers,target\n100 4 9,409\n",
  );
  await assertSame(twentyFour.puzzles({ hands: [{ nums: [4, 6] }, "1 2 3 4"] }), "24 puzzles", "cards\n4 6\n1 2 3 4\n");

  const [answers, input] = [
    { cards: [3, 8], answer: ["3*8", "3+8", null] },
    "cards,answer,model\n3 8,3*8,a\n3 8,3+8,a\n3 8,,b\n",
  ];
  await assertSame(twentyFour.check(answers), "24 check", input);
  await assertSame(
    twentyFour.check({ ...answers, score: true, by: ["a", "a", "b"] }),
    "24 check --score --by model",
    input,
  );
  const chat = [
    { role: "user", content: "3+8" },
    { role: "assistant", content: "\ud83d <answer>3*8</answer>" },
  ];
  assert.deepEqual(
    (await twentyFour.check({ cards: "3 8", answer: chat })).map((row) => row.verdict),
    ["correct"],
  );
});

test("rows go back in as a key, a model, or puzzles to leave out", async () => {
  const key = await countdown.puzzles({ count: 2, seed: 1 });
  const marks = await twentyFour.mark({ key, answers: [{ score: "x", Q1: key[0].solution }, { Q2: key[1].solution }] });
  assert.deepEqual(
    marks.map((row) => [row.score, row.q1, row.input_score]),
    [
      [1, "correct", "x"],
      [1, "no_answer", undefined],
    ],
  );

  const all = await twentyFour.puzzles();
  assert.equal((await twentyFour.puzzles({ exclude: all.slice(10) })).length, 10);

  const seconds = all.map((row) => 2 + parseInt(row.cards));
  const model = await twentyFour.fit({ cards: all.map((row) => row.cards), seconds }, quiet);
  output(
    "24 fit --input - --out model.csv",
    `cards,seconds\n${all.map((row, at) => `${row.cards},${seconds[at]}`).join("\n")}`,
  );
  assert.deepEqual(await twentyFour.sweep({ model }), rows("24 --model model.csv"));
});

test("files are the program's, byte for byte", async () => {
  for (const [call, start, spelled, options, format] of [
    [twentyFour.puzzles, "24 puzzles", {}, { count: 12, seed: 1, hints: true, paper: "letter", title: "Größe" }, "pdf"],
    [countdown.puzzles, "countdown puzzles", {}, { count: 4, sheets: 2, seed: 1, lang: "zh", part: "key" }, "html"],
    [holdem.pushFold, "holdem push-fold", {}, { stacks: [9, 9] }, "html"],
    [history, "history session.txt", { files }, {}, "html"],
    [history, "history session.txt", { files }, {}, "csv"],
    [twentyFour.sweep, "24", {}, { cards: 5, values: "1..11", solvableOnly: true }, "jsonl"],
  ]) {
    output(`${withFlags(start, options)} --out file.${format}`);
    const bytes = await call.file(format, { ...spelled, ...options });
    assert.ok(readFileSync(join(scratch, `file.${format}`)).equals(bytes), `${start} as ${format}`);
  }
});

test("a count beyond 2^53 is a bigint, and text that looks like one stays text", async () => {
  const [row] = await twentyFour.check({ cards: "3 8", answer: "3*8", target: 2n ** 60n + 25n, countdown: true });
  assert.equal(row.distance, 2n ** 60n + 1n);
  const [score] = await twentyFour.check({ cards: "3 8", answer: ["3*8"], score: true, by: ['{"bigint":"1"}'] });
  assert.equal(score.group, '{"bigint":"1"}');
});

test("bad input rejects with the program's message, and names its option", async () => {
  for (const [call, options, command, option] of [
    [holdem.equity, { ranges: ["AhKh", "AhQh"] }, "holdem equity AhKh AhQh", undefined],
    [icm, { stacks: [1, 2], prizes: [3, -1] }, "icm --stacks 1,2 --prizes 3,-1", "prizes"],
    [holdem.pushFold, { stacks: [9, 9], bbAnte: -1 }, "holdem push-fold --stacks 9,9 --bb-ante=-1", "bbAnte"],
    [holdem.call, { range: "AA", bettor: "KK", pot: 1, bet: 0 }, "holdem call AA KK --pot 1 --bet 0", "bet"],
  ]) {
    await assert.rejects(call(options), {
      name: "InputError",
      message: complaint(command).replace("error: ", "").trim(),
      option,
    });
  }
  for (const [call, message] of [
    [() => holdem.equity({ ranges: "AA|KK", bord: "Ks7h2d" }), /no option 'bord'/],
    [() => holdem.equity({ ranges: "AA|KK", samples: NaN }), /samples: NaN/],
    [() => holdem.equity({ ranges: "AA|KK", putIn: [1, "x"] }), /^putIn: /],
    [() => holdem.equity(["AA", "KK"]), /one object/],
    [() => twentyFour.deal({ seed: 2 ** 60 }), /give a bigint/],
    [() => holdem.sweep.file({ cards: 5 }), /format/],
    [() => holdem.equity(), /ranges: a value is missing/],
    [() => twentyFour.puzzles({ count: 2, title: "rows have none" }), /no option 'title'/],
    [() => twentyFour.puzzles({ count: 2 ** 32 + 2 }), /count/],
    [() => holdem.sweep.file("pdf"), /csv/],
    [() => history({ files: [{ name: "a", bytes: "text" }] }), /Uint8Array/],
    [() => holdem.strength({ street: "flop" }), /too large for a browser/],
    [() => countdown.dataset({ count: 2e6 }), /too large for a browser/],
    [() => twentyFour.sweep({ values: "1..100", solvableOnly: true }), /too large for a browser/],
    [() => omaha.range({ range: "random", cards: 5 }), /too large for a browser/],
  ]) {
    await assert.rejects(call, (error) => error instanceof InputError && message.test(error.message), String(message));
  }
});

test("a listener hears progress, warnings and the seed, and its own error leaves the engine whole", async () => {
  const [shares, said] = [[], []];
  await holdem.preflop({ matrix: true }, { onProgress: (share) => shares.push(share) });
  assert.ok(shares.length > 5 && shares.every((share) => share >= 0 && share <= 1));
  await icm({ stacks: [1, 2], prizes: [1, 2] }, { onWarning: (warning) => said.push(warning) });
  const dealt = await twentyFour.deal({}, { onNote: (note) => said.push(note) });
  assert.match(said[0], /prize/);
  assert.deepEqual(await twentyFour.deal({ seed: said[1].match(/\d+/)[0] }), dealt);

  await assert.rejects(shortDeck.preflop({}, { onProgress: () => assert.fail("mine") }), /mine/);
  assert.deepEqual(await holdem.sweep({ cards: 5 }), rows("holdem --cards 5"));
});

test("each process draws afresh", () => {
  const script = `const { twentyFour } = await import(${JSON.stringify(import.meta.resolve("../lib/index.js"))});
    await twentyFour.deal({}, { onNote: console.log });`;
  const seed = () => execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" });
  assert.notEqual(seed(), seed());
});

test("each command of the Python package is here, with its parameters", async () => {
  const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  let count = 0;
  for (const module of ["holdem", "omaha", "short_deck", "twenty_four", "countdown", "_tournament", "_history"]) {
    const source = readFileSync(inProject(`python/cardsweep/${module}.py`), "utf8");
    // The last of a name is the one without `@overload`.
    const signatures = new Map([...source.matchAll(/^def ([a-z]\w*)\(([^]*?)\) ->/gm)].map((found) => found.slice(1)));
    for (const [name, parameters] of signatures) {
      if (/^(evaluate|index_many)/.test(name)) continue;
      const call = (module.startsWith("_") ? cardsweep : cardsweep[camelCase(module)])[camelCase(name)];
      const ours = await call({ unknown: 1 }).catch((error) => error.message.split("; use ")[1].split(", "));
      const theirs = [...parameters.matchAll(/(\w+): /g)].map(([, name]) => camelCase(name.replace("paths", "files")));
      const sorted = (names) => names.filter((name) => !["", "threads", "compact"].includes(name)).sort();
      assert.deepEqual(sorted(ours), sorted(theirs), `${module}.${name}`);
      count += 1;
    }
  }
  assert.equal(count, 39);
});
