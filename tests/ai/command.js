// What the tests ask of the leekodds command: the library, and the exact engine's answers.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const COMMAND = process.env.LEEKODDS ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/leekodds`;

const parseLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

function run(words, input = "") {
  const { stdout, stderr, error } = spawnSync(COMMAND, words, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  if (error || !stdout) throw error ?? new Error(stderr);
  return stdout;
}

/** The command's answer to each scenario. */
export const ask = (words, scenarios) => parseLines(run([...words, "--json"], scenarios.map((it) => JSON.stringify(it)).join("\n")));

export const cases = (name) => parseLines(readFileSync(`tests/cases/${name}.jsonl`, "utf8"));

export const LIBRARY = run(["ai", "--language", "javascript"]);
export const EXAMPLE = run(["ai", "--language", "javascript", "--example"]);
export const vectors = () => parseLines(run(["ai", "--vectors"]));
