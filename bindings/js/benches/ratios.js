// Times the package against the Rust command: the same tables, the same seeded pairs and one thread.
// Every time includes opening the tables. They take turns, and each one's best round counts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSolver } from "../solver.js";
import { COMMAND, DATA, rust, toRows, toText } from "../tests/fixtures.js";
import { Patterns } from "../tilebase.js";

/** @import { Solver } from "../solver.js" */

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string[][]} pairs
 * @property {string[]} flags
 * @property {(solver: any, start: string, goal: string) => unknown} ask
 */

const ROUNDS = 3;
const FILE = join(DATA, "4x4.tilebase");

/** @type {(shape: string, count: number) => string[][]} */
const draw = (shape, count) =>
  rust(["sample", `--shape=${shape}`, "--goal=random", "--seed=1", `-n${count}`]);

/** @type {(name: string, field: string, ask: Question["ask"]) => Question} */
const exact = (name, field, ask) => ({
  name: `${name}, 4x4`,
  pairs: draw("4x4", 100),
  flags: ["--table", FILE, `--fields=${field}`],
  ask,
});

/** @type {(shape: string, count: number) => Question} */
const approximate = (shape, count) => ({
  name: `Approximate, ${shape}`,
  pairs: draw(shape, count),
  flags: ["--approximate", "--fields=path"],
  ask: (solver, start, goal) => solver.approximate(start, goal).path.join(""),
});

const EXACT = [
  exact("Distance", "distance", (solver, start, goal) => solver.distance(start, goal)),
  exact("Best moves", "next", (solver, start, goal) => solver.bestMoves(start, goal).join(",")),
  exact("Path", "path", (solver, start, goal) => solver.path(start, goal).join("")),
];
const APPROXIMATE = [approximate("5x5", 20), approximate("7x7", 10), approximate("10x10", 5)];

/** @param {Question} question */
function timeRust({ pairs, flags }) {
  const batch = [COMMAND, "batch", "--threads=1", ...flags];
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

/**
 * @param {Question} question
 * @param {(bytes: Uint8Array) => Patterns | Promise<Solver>} open
 */
async function timeJavaScript({ pairs, ask }, open) {
  const before = process.cpuUsage();
  const solver = await open(readFileSync(FILE));
  const answers = pairs.map(([start, goal]) => String(ask(solver, start, goal)));
  const { user, system } = process.cpuUsage(before);
  return { answers, seconds: (user + system) / 1e6 };
}

console.log(`Processor time for each pair, with Node.js ${process.versions.node}\n`);
console.log("| Question | Rust | `tilebase/solver` | Ratio | `Patterns` | Ratio |");
console.log("|---|--:|--:|--:|--:|--:|");
for (const question of [...EXACT, ...APPROXIMATE]) {
  const best = [Infinity, Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const runs = [
      timeRust(question),
      await timeJavaScript(question, (bytes) => loadSolver({ tables: [bytes] })),
    ];
    if (EXACT.includes(question)) {
      runs.push(await timeJavaScript(question, (bytes) => new Patterns(bytes)));
    }
    for (const [runner, { answers, seconds }] of runs.entries()) {
      assert.deepEqual(answers, runs[0].answers);
      best[runner] = Math.min(best[runner], seconds);
    }
  }
  const time = (/** @type {number} */ seconds) =>
    `${((1000 * seconds) / question.pairs.length).toFixed(1)} ms`;
  const [ofRust, ...others] = best;
  const cells = others.flatMap((seconds) =>
    seconds < Infinity ? [time(seconds), (seconds / ofRust).toFixed(2)] : ["", ""],
  );
  console.log(`| ${[question.name, time(ofRust), ...cells].join(" | ")} |`);
}
