// Boards as the page writes and reads them.

import { Board, BoardError } from "../tilebase.js";

/** @import { GoalName, Shape } from "../tilebase.js" */

/** @type {GoalName[]} */
export const GOAL_NAMES = ["standard", "blank-first", "snail"];

/**
 * A board for people: in rows, and with the numbers that its tiles show.
 * @param {Board} board
 */
export function spell({ rows, columns, cells }) {
  const gap = cells.length > 10 ? " " : "";
  const row = (/** @type {number} */ n) => cells.slice(n * columns, (n + 1) * columns).join(gap);
  return Array.from({ length: rows }, (_, n) => row(n)).join(`${gap}/${gap}`);
}

/** @param {Shape} shape */
export function spellShape({ rows, columns }) {
  return `${rows}×${columns}`;
}

/** @param {Board} goal */
export function nameOf(goal) {
  return GOAL_NAMES.find((name) => Board.goal(name, goal).equals(goal));
}

/**
 * Reads a board in the first of the shapes that it fits, transposed or not.
 * @param {string} text
 * @param {Shape[]} shapes
 * @throws {BoardError}
 */
export function readBoard(text, shapes) {
  let firstMisfit;
  for (const { rows, columns } of shapes) {
    for (const shape of [
      { rows, columns },
      { rows: columns, columns: rows },
    ]) {
      try {
        return new Board(text, shape);
      } catch (error) {
        if (!(error instanceof BoardError && error.code === "shape")) throw error;
        firstMisfit ??= error;
      }
    }
  }
  throw firstMisfit;
}
