// A search names each tile, and the blank, by its cell in the goal. That keeps every distance, and
// leaves only the cell of the blank to tell one goal from another.

import { Board } from "../board.js";
import { parityOf } from "../permutations.js";
import { colourOf } from "../shape.js";

/** @import { Shape } from "../shape.js" */

/**
 * @param {Board} board
 * @param {Board} goal
 */
export function toNames(board, goal) {
  return board.cells.map((tile) => goal.cells.indexOf(tile));
}

/**
 * @param {number[]} names
 * @param {Board} goal
 */
export function fromNames(names, goal) {
  return new Board(
    names.map((cell) => goal.cells[cell]),
    goal,
  );
}

/**
 * A move is one swap, and takes the blank to a cell of the other colour.
 * @param {number[]} names
 * @param {number} goalBlank
 * @param {Shape} shape
 */
export function reachesGoal(names, goalBlank, shape) {
  const blank = names.indexOf(goalBlank);
  return parityOf(names) === (colourOf(blank, shape) ^ colourOf(goalBlank, shape));
}
