// What `npm pack` makes, installed outside the project.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { build, createServer, preview } from "vite";

import { inProject, rows, scratch } from "./program.js";
import { browser, close } from "./site.js";

after(close);

const run = (program, ...words) => execFileSync(program, words, { cwd: scratch, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(scratch, name), text);

const [packed] = JSON.parse(run("npm", "pack", "--json", inProject("web")));
write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", packed.filename);

const ASK = `import { holdem } from "cardsweep";
const rows = await holdem.equity({ ranges: ["AhKh", "15%"], board: "Ks7h2d" });`;
const expected = rows("holdem equity AhKh 15% --board Ks7h2d");

test("it is at most 2.5 MB", () => assert.ok(packed.size <= 2_500_000, `${packed.size} bytes`));

test("it runs in Node", () => {
  write("node.js", `${ASK} console.log(JSON.stringify(rows));`);
  assert.deepEqual(JSON.parse(run(process.execPath, "node.js")), expected);
});

test("its types take what is right, and refuse what is wrong", () => {
  write(
    "typed.ts",
    `${ASK}
    import { twentyFour } from "cardsweep";
    const equity: number = rows[0].equity;
    await twentyFour.puzzles.file("pdf", { count: 12, hints: true, exclude: await twentyFour.puzzles() });
    // @ts-expect-error
    await holdem.equity({ ranges: "AA|KK", bord: "Ks7h2d" });
    // @ts-expect-error
    await holdem.equity();
    // @ts-expect-error
    const method: string = (await holdem.equity({ ranges: "AA|KK", by: "flop" }))[0].method;`,
  );
  const tsc = inProject("web/node_modules/typescript/bin/tsc");
  assert.equal(
    run(process.execPath, tsc, "--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "typed.ts"),
    "",
  );
});

test("it runs in a Vite project, as it is developed and when it is built", async () => {
  write("index.html", '<script type="module" src="main.js"></script>');
  write("main.js", `${ASK} document.title = JSON.stringify(rows);`);
  const project = { root: scratch, configFile: false, logLevel: "error" };
  await build(project);
  for (const server of [await preview(project), await (await createServer(project)).listen()]) {
    const page = await browser.newPage();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction(() => document.title);
      assert.deepEqual(JSON.parse(await page.title()), expected);
    } finally {
      await page.close();
      await server.close();
    }
  }
});
