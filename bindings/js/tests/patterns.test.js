import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Board, Patterns, Table } from "../tilebase.js";
import { DATA, fixture, rust, tableBytes } from "./fixtures.js";
import { assertUniform, layersAround, sorted } from "./reference.js";

const FIFTEEN = join(DATA, "4x4.tilebase");
const fifteen = new Patterns(readFileSync(FIFTEEN));

/**
 * @param {string} shape
 * @param {"small" | "large"} size
 */
function generate(shape, size = "small") {
  const path = fixture(`${shape}-${size}.tilebase`);
  rust(["generate", ...(size === "small" ? ["--small"] : []), "--shape", shape, "-o", path]);
  return { path, patterns: new Patterns(readFileSync(path)) };
}

/**
 * @param {Patterns} patterns
 * @param {string} path Of their file.
 * @param {string[][]} pairs
 */
function assertAgreesWithRust(patterns, path, pairs) {
  const rows = rust(["batch", "--table", path, "--fields=start,goal,distance,next,path"], pairs);
  assert.equal(rows.length, pairs.length);
  for (const [start, goal, ...expected] of rows) {
    const answers = [
      String(patterns.distance(start, goal)),
      patterns.bestMoves(start, goal).join(",") || "unsolvable",
      patterns.path(start, goal)?.join("") ?? "unsolvable",
    ];
    assert.deepEqual(answers, expected, `${start} ${goal}`);
  }
}

test("4x4 agrees with Rust on seeded pairs, for every cell of the goal's blank", () => {
  const sample = ["sample", "--shape=4x4", "--goal=random", "--seed=1", "-n300"];
  const [solvable, unreachable] = [rust(sample), rust([...sample, "--unreachable"])];
  for (let blank = 0; blank < 16; blank++) {
    const pairs = [solvable, unreachable].flatMap((pairs) =>
      pairs.filter(([, goal]) => new Board(goal).cells[blank] === 0).slice(0, 3),
    );
    assert.equal(pairs.length, 6);
    assertAgreesWithRust(fifteen, FIFTEEN, pairs);
  }
});

for (const [shape, size] of /** @type {const} */ ([
  ["3x4", "small"],
  ["2x7", "large"],
])) {
  test(`${size} ${shape} pattern tables agree with Rust, transposed too`, () => {
    const { path, patterns } = generate(shape, size);
    const { rows, columns } = patterns.shape;
    for (const asked of [
      { rows, columns },
      { rows: columns, columns: rows },
    ]) {
      const pairs = patterns
        .sample(30, { goal: Board.standard(asked), seed: 0 })
        .map((goal, i) => [...patterns.sample(1, { goal, seed: i + 1 }), goal].map(String));
      assertAgreesWithRust(patterns, path, pairs);
    }
  });
}

for (const shape of ["2x2", "2x3", "4x2", "3x3"]) {
  test(`${shape} pattern tables answer as the complete table does, transposed too`, () => {
    const { patterns } = generate(shape);
    const table = new Table(tableBytes(`${shape}-single`));
    for (const asked of new Set([shape, [...shape].reverse().join("")])) {
      const sample = ["sample", "--shape", asked, "--goal=random", "--seed=1", "-n100"];
      for (const [start, goal] of [...rust(sample), ...rust([...sample, "--unreachable"])]) {
        for (const question of /** @type {const} */ (["distance", "bestMoves", "path"])) {
          assert.deepEqual(patterns[question](start, goal), table[question](start, goal));
          assert.deepEqual(patterns[question](goal, goal), table[question](goal, goal));
        }
      }
    }
  });
}

test("pattern tables refuse a board of another shape", () => {
  assert.throws(() => fifteen.distance("123/456/780"), /is 3x3, but the table is 4x4/);
  assert.throws(() => fifteen.path("123456780"), /has 16 cells, not 9/);
});

test("pattern tables draw exactly the boards that a search finds at each distance", () => {
  const { patterns } = generate("2x3");
  for (const goal of ["123/450", "503/214", "40/12/53"]) {
    const layers = layersAround(new Board(goal), Infinity);
    for (const [distance, layer] of [...layers, []].entries()) {
      const draw = (/** @type {number} */ count) => patterns.sample(count, { distance, goal });
      if (layer.length > 0) assert.deepEqual(sorted(draw(layer.length)), sorted(layer));
      assert.throws(() => draw(layer.length + 1), RangeError);
    }
    assert.deepEqual(sorted(patterns.sample(360, { goal })), sorted(layers.flat()));
  }
});

test("each 4x4 board at a distance is drawn equally often, however many paths it has", () => {
  const layer = layersAround(Board.goal("snail", fifteen.shape), 6)[6];
  const draws = Array.from({ length: 3000 }, (_, seed) =>
    fifteen.sample(1, { distance: 6, goal: "snail", seed }),
  );
  assertUniform(draws.flat(), layer);
  // Some of these have two shortest paths, and would come twice as often from plain walks.
  assert.ok(layer.some((board) => fifteen.bestMoves(board, "snail").length > 1));
});

test("Rust finds 4x4 levels at the distance that they were drawn at", () => {
  for (const distance of [1, 13, 30, 41, 52]) {
    const levels = fifteen.sample(2, { distance, goal: "blank-first", seed: 1 });
    const batch = ["batch", "--table", FIFTEEN, "--goal=blank-first", "--fields=distance"];
    const found = rust(
      batch,
      levels.map((level) => [String(level)]),
    );
    assert.deepEqual(found.flat().map(Number), [distance, distance]);
  }
});

test("a seed repeats its 4x4 levels", () => {
  const draw = (/** @type {number} */ seed) => fifteen.sample(3, { distance: 20, seed }).join();
  assert.equal(draw(7), draw(7));
  assert.notEqual(draw(7), draw(8));
});

test("a draw past the limits is refused", () => {
  assert.throws(() => fifteen.sample(1, { distance: 69 }), /too rare.*at most 68/);
  assert.throws(() => fifteen.sample(100_001), /at most 100000 boards/);
  assert.throws(() => fifteen.sample(5, { distance: 2 }), /only 4 are at distance 2/);
});
