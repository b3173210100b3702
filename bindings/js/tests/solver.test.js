import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { instantiate } from "../solver/solver.js";
import { loadSolver } from "../solver.js";
import { Board, Patterns, Table } from "../tilebase.js";
import { DATA, fixture, PACKAGE, rust, tableBytes, toRows } from "./fixtures.js";
import { assertUniform, layersAround } from "./reference.js";

/** @import { Metric } from "../tilebase.js" */

const FIFTEEN = readFileSync(join(DATA, "4x4.tilebase"));
const bare = await loadSolver();
const fifteen = await loadSolver({ tables: [FIFTEEN] });

// Instance 1 of Korf and Felner (2002), which is 95 moves from the blank-first goal.
const KORF_FELNER = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13";

/** Each test runs on the committed build, and on the one that ./check has just made. */
const BUILDS = { committed: join(PACKAGE, "solver/solver.wasm"), fresh: fixture("solver.wasm") };

for (const [build, path] of Object.entries(BUILDS)) {
  const module = await WebAssembly.compile(readFileSync(path));

  test(`the ${build} build approximates as the command does`, async () => {
    for (const metric of /** @type {Metric[]} */ (["single", "multi"])) {
      const tables = metric === "single" ? [FIFTEEN] : [];
      const solver = await instantiate(module, { metric, tables });
      const shapes = ["3x3", "4x2", "3x4", "5x5", "7x7", "2x13", "16x8"];
      for (const shape of metric === "single" ? ["4x4", ...shapes] : shapes) {
        const goals = [Board.goal("snail", shape), bare.random(shape, { seed: 1 })];
        const pairs = goals.map((goal) =>
          [bare.random(shape, { goal, seed: 2 }), goal].map(String),
        );
        // A great effort adds a beam from the goal.
        for (const effort of shape === "5x5" ? [0, 0.05, 5] : [0, 0.05]) {
          const flags = [`--shape=${shape}`, `--metric=${metric}`, `--effort=${effort}`];
          const answers = pairs.map(([start, goal]) => {
            const found = solver.approximate(start, goal, { effort });
            return [found?.lower, found?.upper, found?.path.join("")].map(String);
          });
          const expected = rust(["batch", "--fields=lower,upper,path", ...flags], pairs);
          assert.deepEqual(answers, expected, flags.join(" "));
        }
      }
    }
  });

  test(`the ${build} build gives the known answers, with no table`, async () => {
    const [, ...rows] = toRows(readFileSync(join(DATA, "known-answers.tsv"), "utf8"));
    assert.ok(rows.length > 100);
    const [single, multi] = [
      await instantiate(module),
      await instantiate(module, { metric: "multi" }),
    ];
    for (const [shape, metric, text, goal, distance, next] of rows) {
      const [solver, start] = [metric === "single" ? single : multi, new Board(text, shape)];
      assert.equal(solver.distance(start, goal), Number(distance));
      assert.equal(solver.bestMoves(start, goal).join(), Number(distance) > 0 ? next : "");
    }
  });

  test(`the ${build} build searches as the command does`, async () => {
    const solver = await instantiate(module, { tables: [FIFTEEN] });
    for (const shape of ["2x4", "4x4", "5x5", "6x9"]) {
      const flags = [`--shape=${shape}`, "--distance=26", "--seed=5", "-n1"];
      const [[start]] = rust(["sample", ...flags]);
      assert.deepEqual(
        [[`${solver.distance(start)}`, `${solver.bestMoves(start)}`, solver.path(start)?.join("")]],
        rust(["batch", "--fields=distance,next,path"], [[start]]),
      );
    }
  });

  test(`the ${build} build is at most 300 kB gzipped, with every script that it loads`, () => {
    const scripts = readdirSync(join(PACKAGE, "solver"))
      .filter((name) => name.endsWith(".js"))
      .map((name) => `solver/${name}`);
    const files = [...scripts, "solver.js", "tilebase.js"].map((name) => join(PACKAGE, name));
    const sizes = [path, ...files].map((file) => gzipSync(readFileSync(file)).length);
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total <= 300_000, `it is ${total} bytes`);
  });
}

test("an approximate path reaches the goal, and the bounds hold the published distance", () => {
  const found = bare.approximate(KORF_FELNER, "blank-first", { effort: 0.1 });
  assert.ok(found && found.lower <= 95 && 95 <= found.upper);
  assert.equal(found.upper, found.path.length);
  const end = found.path.reduce((board, move) => board.play(move), new Board(KORF_FELNER));
  assert.deepEqual(end, Board.goal("blank-first", "5x5"));
});

test("the goal has an empty path, and an unreachable board has none", () => {
  for (const goal of ["3x3", "4x4", "9x9"].map(Board.standard)) {
    assert.deepEqual(fifteen.approximate(goal), { lower: 0, upper: 0, path: [] });
    assert.deepEqual([fifteen.distance(goal), fifteen.path(goal)], [0, []]);
    const swapped = [2, 1, ...goal.cells.slice(2)];
    assert.equal(fifteen.approximate(swapped), null);
    assert.deepEqual(
      [fifteen.distance(swapped), fifteen.bestMoves(swapped), fifteen.path(swapped)],
      [-1, [], null],
    );
  }
});

test("an exact answer that is out of reach is an error with the bound", () => {
  const far = bare.random("10x10", { seed: 1 });
  assert.throws(() => bare.distance(far), { name: "RangeError", message: /is at least \d+/ });
  assert.equal(bare.distance("283104765", "snail"), 4);
});

test("a board without rows takes the shape of the other", () => {
  assert.deepEqual(bare.path("123054", "12/34/50"), ["d"]);
  assert.deepEqual(bare.path("12/30/54", "123450"), ["d"]);
  assert.throws(() => bare.path("123/450", "12/34/50"), { name: "BoardError", code: "shape" });
  assert.throws(() => bare.path("123456780", "127456780"), /tile 7 is repeated/);
});

test("random boards are uniform, and a seed repeats them", () => {
  const layers = layersAround(Board.goal("snail", "2x3"), 21);
  const draw = (/** @type {number | undefined} */ distance) =>
    Array.from({ length: 4000 }, (_, seed) =>
      bare.random("2x3", { goal: "snail", distance, seed }),
    );
  assertUniform(draw(undefined), layers.flat());
  assertUniform(draw(9), layers[9]);
  assert.deepEqual(bare.random("8x16", { seed: 3 }), bare.random("8x16", { seed: 3n }));
  assert.notDeepEqual(bare.random("8x16"), bare.random("8x16"));
});

test("a board at a distance is the one that a table draws, in either orientation", () => {
  const options = { distance: 20, goal: "snail", seed: 7 };
  assert.deepEqual([fifteen.random("4x4", options)], new Patterns(FIFTEEN).sample(1, options));
  for (const shape of ["2x3", "3x2", "3x3"]) {
    const table = new Table(tableBytes(`${shape}-single`));
    assert.deepEqual([bare.random(shape, options)], table.sample(1, options));
  }
});

test("bad options are refused with their cause", async () => {
  /** @type {[() => unknown, RegExp][]} */
  const cases = [
    [() => bare.approximate("123456780", "snail", { effort: -1 }), /effort must be/],
    [() => bare.approximate("123456780", "snail", { effort: Number.NaN }), /not NaN/],
    [() => bare.random("3x3", { distance: 1.5 }), /whole number/],
    [() => bare.random("3x3", { seed: 0.5 }), /seed must be/],
    [() => bare.random("3x3", { distance: 32 }), /distance 32/],
    [() => bare.random("3x4", { distance: 20 }), /3x4 board at an exact distance needs a table/],
  ];
  for (const [ask, message] of cases) assert.throws(ask, { name: "RangeError", message });
  await assert.rejects(loadSolver({ metric: /** @type {any} */ ("both") }), /not a metric/);
  await assert.rejects(loadSolver({ tables: /** @type {any} */ (FIFTEEN) }), /must be an array/);
});

test("a table is taken as any view of its bytes, and refused if it does not suit", async () => {
  const padded = new Uint8Array([9, ...tableBytes("2x4-multi"), 9]);
  const view = new DataView(padded.buffer, 1, padded.length - 2);
  const solver = await loadSolver({ metric: "multi", tables: [view] });
  assert.deepEqual(solver.path("1234/0567"), ["r3"]);
  await assert.rejects(loadSolver({ tables: [view] }), /table is for multi-tile moves/);
  const cut = FIFTEEN.subarray(0, 100_000);
  await assert.rejects(loadSolver({ tables: [cut] }), { name: "TableError", code: "truncated" });
});

test("multi-tile pattern tables are read from a file, or made for 4x4", async () => {
  const file = readFileSync(join(DATA, "../tests/format-1/multi-patterns/3x3.tilebase"));
  const given = await loadSolver({ metric: "multi", tables: [file] });
  const table = new Table(tableBytes("3x3-multi"));
  for (let seed = 0; seed < 20; seed++) {
    const start = bare.random("3x3", { seed });
    assert.deepEqual(given.path(start), table.path(start));
  }
  assert.equal(given.distance("1234/5678/9abc/0def"), 1);
  const cut = loadSolver({ metric: "multi", tables: [file.subarray(0, 5000)] });
  await assert.rejects(cut, { name: "TableError" });
});
