// Settles the shape of a caller's boards, for a file that serves one shape and its transpose.

import { Board, listingOf } from "./board.js";
import { misfit } from "./errors.js";
import { goalName } from "./goals.js";
import { sameShape, spell, transposed } from "./shape.js";

/** @import { BoardLike } from "./board.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @param {Shape} served
 * @param {BoardLike} start
 * @param {BoardLike} [goal]
 * @returns {[Board, Board]}
 */
export function readQuery(served, start, goal = "standard") {
  const from = listingOf(start);
  const name = goalName(goal);
  const to = name ? { cells: [] } : listingOf(goal);
  const shape = from.shape ?? to.shape ?? served;
  if (to.shape && !sameShape(to.shape, shape)) {
    throw misfit(`the start is ${spell(shape)}, but the goal is ${spell(to.shape)}`);
  }
  if (!sameShape(shape, served) && !sameShape(transposed(shape), served)) {
    throw misfit(`the board is ${spell(shape)}, but the table is ${spell(served)}`);
  }
  return [new Board(from.cells, shape), Board.goal(name ?? to.cells, shape)];
}

/**
 * @param {Shape} served
 * @param {BoardLike} [goal]
 */
export function readGoal(served, goal = "standard") {
  return goalName(goal) ? Board.goal(goal, served) : readQuery(served, goal)[0];
}
