// Times Patterns against the Rust command: the same file, the same seeded 4x4 pairs and one thread.
// Both times include opening the file. They take turns, and each one's best round counts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, DATA, rust, toRows, toText } from "../tests/fixtures.js";
import { Patterns } from "../tilebase.js";

const PAIRS = 100;
const ROUNDS = 3;
const FILE = join(DATA, "4x4.tilebase");

/** @type {Record<string, (patterns: Patterns, start: string, goal: string) => unknown>} */
const FIELDS = {
  distance: (patterns, start, goal) => patterns.distance(start, goal),
  next: (patterns, start, goal) => patterns.bestMoves(start, goal).join(","),
  path: (patterns, start, goal) => patterns.path(start, goal)?.join(""),
};

const pairs = rust(["sample", "--shape=4x4", "--goal=random", "--seed=1", `-n${PAIRS}`]);

/** @param {string} field */
function timeRust(field) {
  const batch = [COMMAND, "batch", "--table", FILE, "--threads=1", `--fields=${field}`];
  const script = 'TIMEFORMAT="%U %S"; time "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...batch], {
    input: toText(pairs),
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { answers: toRows(stdout).flat(), seconds: user + system };
}

/** @param {string} field */
function timeJavaScript(field) {
  const before = process.cpuUsage();
  const patterns = new Patterns(readFileSync(FILE));
  const answers = pairs.map(([start, goal]) => String(FIELDS[field](patterns, start, goal)));
  const { user, system } = process.cpuUsage(before);
  return { answers, seconds: (user + system) / 1e6 };
}

console.log(`Processor time for each of ${PAIRS} pairs, with Node.js ${process.versions.node}\n`);
console.log("| Field | Rust | JavaScript | Ratio |\n|---|--:|--:|--:|");
for (const field of Object.keys(FIELDS)) {
  let [ofRust, ofJavaScript] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const [theirs, ours] = [timeRust(field), timeJavaScript(field)];
    assert.deepEqual(ours.answers, theirs.answers);
    ofRust = Math.min(ofRust, theirs.seconds);
    ofJavaScript = Math.min(ofJavaScript, ours.seconds);
  }
  const times = [ofRust, ofJavaScript].map((time) => `${((1000 * time) / PAIRS).toFixed(1)} ms`);
  console.log(`| ${field} | ${times.join(" | ")} | ${(ofJavaScript / ofRust).toFixed(2)} |`);
}
