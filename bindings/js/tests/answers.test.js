import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Board, Table } from "../tilebase.js";
import { DATA, fixture, tableBytes } from "./fixtures.js";

/**
 * The start, goal, distance and best moves of a file's rows for one shape and metric.
 * @param {string} path
 * @param {string} shape
 * @param {string} metric
 */
function readAnswers(path, shape, metric) {
  const lines = readFileSync(path, "utf8").split("\n");
  const chosen = lines.filter((line) => line.startsWith(`${shape}\t${metric}\t`));
  return chosen.map((line) => {
    const [, , start, goal, distance, next] = line.split("\t");
    const moves = next === "-" || next === "unsolvable" ? [] : next.split(",");
    return { start, goal, distance: Number(distance), moves };
  });
}

/**
 * @param {Table} table
 * @param {ReturnType<typeof readAnswers>} answers
 */
function checkAnswers(table, answers) {
  for (const answer of answers) {
    const { start, goal } = answer;
    const [distance, moves] = [table.distance(start, goal), table.bestMoves(start, goal)];
    assert.deepEqual({ start, goal, distance, moves }, answer);
  }
}

for (const metric of ["single", "multi"]) {
  for (const shape of ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3"]) {
    const known = readAnswers(join(DATA, "known-answers.tsv"), shape, metric);

    test(`${shape} ${metric} gives the known answers in either orientation`, () => {
      assert.ok(known.length > 0);
      for (const stored of [shape, shape.split("x").reverse().join("x")]) {
        checkAnswers(new Table(tableBytes(`${stored}-${metric}`).buffer), known);
      }
    });

    test(`${shape} ${metric} paths take the first best move and end on the goal`, () => {
      const table = new Table(tableBytes(`${shape}-${metric}`));
      for (const { start, goal, distance } of known) {
        const path = table.path(start, goal);
        assert.equal(path?.length ?? -1, distance);
        let board = new Board(start);
        for (const move of path ?? []) {
          assert.equal(move, table.bestMoves(board, goal)[0]);
          board = board.play(move);
        }
        assert.equal(board.equals(new Board(goal)), distance >= 0);
      }
    });
  }

  for (const shape of ["3x3", "2x4", "4x2"]) {
    test(`${shape} ${metric} agrees with the Rust library on 100,000 pairs`, () => {
      const answers = readAnswers(fixture("library-answers.tsv"), shape, metric);
      assert.equal(answers.length, 100_000);
      checkAnswers(new Table(tableBytes(`${shape}-${metric}`)), answers);
    });
  }
}
