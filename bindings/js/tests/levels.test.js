import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, Table } from "../tilebase.js";
import { tableBytes } from "./fixtures.js";
import { assertUniform, layersAround, sorted } from "./reference.js";

const square = new Table(tableBytes("3x3-single"));

for (const metric of /** @type {const} */ (["single", "multi"])) {
  test(`a ${metric} table draws exactly the boards that a search finds at each distance`, () => {
    const table = new Table(tableBytes(`2x3-${metric}`));
    for (const goal of ["123/450", "503/214", "012/345", "12/30/45", "40/12/53"]) {
      const layers = layersAround(new Board(goal), Infinity, metric);
      for (const [distance, layer] of [...layers, []].entries()) {
        assert.deepEqual(sorted(table.sample(layer.length, { distance, goal })), sorted(layer));
        assert.throws(() => table.sample(layer.length + 1, { distance, goal }), RangeError);
      }
      assert.deepEqual(sorted(table.sample(360, { goal })), sorted(layers.flat()));
    }
  });
}

test("a table draws each board at a distance equally often", () => {
  const table = new Table(tableBytes("2x3-single"));
  const layer = layersAround(new Board("123/450"), 10)[10];
  const draws = Array.from({ length: 3000 }, (_, seed) => table.sample(2, { distance: 10, seed }));
  assertUniform(
    draws.map(([first]) => first),
    layer,
  );
  assertUniform(
    draws.map(([, second]) => second),
    layer,
  );
});

test("the two hardest 3x3 boards are the published ones", () => {
  assert.deepEqual(sorted(square.sample(2, { distance: 31 })), ["647850321", "867254301"]);
  assert.throws(() => square.sample(3, { distance: 31 }), /only 2 are at distance 31/);
  assert.throws(() => square.sample(1, { distance: 32 }), /no board is at distance 32/);
});

test("a seed repeats its boards, and no seed gives new ones", () => {
  const draw = (/** @type {number | bigint | undefined} */ seed) =>
    square.sample(5, { distance: 20, goal: "snail", seed }).join();
  assert.equal(draw(7), draw(7n));
  assert.equal(new Set([0, 7, -7, 2 ** 32, undefined, undefined].map(draw)).size, 6);
});

test("a count, distance or seed that is no whole number is refused", () => {
  for (const value of /** @type {any[]} */ ([1.5, Number.NaN, "3", null])) {
    assert.throws(() => square.sample(value), /number of boards must be/);
    assert.throws(() => square.sample(1, { distance: value }), /distance must be/);
    assert.throws(() => square.sample(1, { seed: value }), /seed must be/);
  }
  assert.throws(() => square.sample(1, { distance: -1 }), RangeError);
  assert.throws(() => square.sample(1, { goal: "123/450" }), /is 2x3, but the table is 3x3/);
});
