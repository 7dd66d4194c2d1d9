// The program that `cargo test` built, which the package and the page are held to.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const ANALYZE = process.env.CARDSWEEP_ANALYZE ?? inProject("target/debug/analyze");

export const scratch = mkdtempSync(join(tmpdir(), "cardsweep-"));
after(() => rmSync(scratch, { recursive: true }));

/** What a command prints. Its words are apart by spaces. */
export const output = (command, input) =>
  execFileSync(ANALYZE, [...command.split(" "), "--quiet"], { input, cwd: scratch, maxBuffer: 1e9, stdio: "pipe" });

export const rows = (command, input) => JSON.parse(output(`${command} --format json`, input));

export const complaint = (command) => spawnSync(ANALYZE, command.split(" "), { encoding: "utf8" }).stderr;
