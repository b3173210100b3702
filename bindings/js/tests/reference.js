// Slow and plain ways to the right answer, which use no table.

import assert from "node:assert/strict";

/** @import { Board, Metric } from "../tilebase.js" */

/**
 * The boards at each distance from a goal, by breadth-first search.
 * @param {Board} goal
 * @param {number} depth
 * @param {Metric} [metric]
 */
export function layersAround(goal, depth, metric) {
  const seen = new Set([String(goal)]);
  const layers = [[goal]];
  while (layers.length <= depth) {
    const next = layers[layers.length - 1]
      .flatMap((board) => board.moves(metric).map((move) => board.play(move)))
      .filter((board) => !seen.has(String(board)) && seen.add(String(board)));
    if (next.length === 0) break;
    layers.push(next);
  }
  return layers;
}

/** @param {Board[]} boards */
export function sorted(boards) {
  return boards.map(String).sort();
}

/**
 * Pearson's test, which allows four standard deviations.
 * @param {Board[]} draws
 * @param {Board[]} population
 */
export function assertUniform(draws, population) {
  const counts = new Map(population.map((board) => [String(board), 0]));
  for (const board of draws.map(String)) counts.set(board, (counts.get(board) ?? 0) + 1);
  assert.equal(counts.size, population.length, "a board from outside was drawn");
  const expected = draws.length / counts.size;
  const chiSquared = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  assert.ok(chiSquared < counts.size + 4 * Math.sqrt(2 * counts.size), `χ² is ${chiSquared}`);
}
