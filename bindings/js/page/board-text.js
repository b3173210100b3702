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

/**
 * Reads `4x5`, `4 × 5` or `4 by 5`, and `8` for a square.
 * @param {string} text
 * @returns {Shape}
 * @throws {BoardError}
 */
export function readShape(text) {
  const [, rows, columns = rows] = /^(\d+)(?:(?:[\s,x×*]|by)+(\d+))?$/i.exec(text.trim()) ?? [];
  if (!rows) throw new BoardError("type the rows and the columns, as in 4x5");
  return Board.standard({ rows: Number(rows), columns: Number(columns) });
}

/** @param {Board} goal */
export function nameOf(goal) {
  return GOAL_NAMES.find((name) => Board.goal(name, goal).equals(goal));
}

/**
 * Reads a board in the shape of its rows, or as a square, or else in the first shape that it fits.
 * @param {string} text
 * @param {Shape[]} shapes
 * @throws {BoardError}
 */
export function readBoard(text, shapes) {
  let firstMisfit;
  for (const shape of [undefined, ...shapes, { rows: 2, columns: 2 }]) {
    try {
      return new Board(text, shape);
    } catch (error) {
      if (!(error instanceof BoardError && error.code === "shape")) throw error;
      if (shape) firstMisfit ??= error;
    }
  }
  throw firstMisfit;
}
