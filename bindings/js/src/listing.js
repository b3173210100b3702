// What a caller gave as a board, before its shape is settled and it is known to be one.

import { BoardError, misfit, quote } from "./errors.js";
import { readShape, sameShape, spell } from "./shape.js";
import { readText } from "./spelling.js";

/** @import { Shape } from "./shape.js" */

/** @typedef {{ cells: number[], shape?: Shape }} Listing */

/**
 * The cells that a value lists, and its shape if it has rows. They may not yet be a board.
 * @param {unknown} board
 * @returns {Listing}
 */
export function readListing(board) {
  if (isCopyOfBoard(board)) {
    return { cells: readListing(board.cells).cells, shape: readShape(board) };
  }
  const items = typeof board === "string" ? readText(board) : board;
  if (!isList(items)) {
    throw new BoardError(`${quote(board)} is not a board; give text, cells or rows of cells`);
  }
  if (items.length === 0) {
    throw new BoardError("the board is empty");
  }
  const list = Array.from(items);
  if (!list.every(isList)) {
    return { cells: list.map(checkedCell) };
  }
  const shape = { rows: list.length, columns: list[0].length };
  if (list.some((row) => row.length !== shape.columns)) {
    throw new BoardError("the rows differ in length");
  }
  return { cells: list.flatMap((row) => Array.from(row, checkedCell)), shape };
}

/**
 * @param {Listing} listing
 * @param {Shape} shape
 */
export function checkListing({ cells, shape: ownShape }, shape) {
  if (ownShape && !sameShape(ownShape, shape)) {
    throw misfit(`the board is ${spell(ownShape)}, but must be ${spell(shape)}`);
  }
  const size = shape.rows * shape.columns;
  if (cells.length !== size) {
    throw misfit(`a ${spell(shape)} board has ${size} cells, not ${cells.length}`);
  }
  const missing = cells.findIndex((_, tile) => !cells.includes(tile));
  if (missing >= 0) {
    const name = (/** @type {number} */ tile) => (tile === 0 ? "the blank" : `tile ${tile}`);
    const stray = cells.find((tile) => tile < 0 || tile >= size);
    const repeated = cells[cells.findIndex((tile, cell) => cells.indexOf(tile) < cell)];
    const fault = stray
      ? `a ${spell(shape)} board has no tile ${stray}`
      : `${name(repeated)} is repeated`;
    throw new BoardError(`${fault}, and ${name(missing)} is missing`);
  }
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isList(value) {
  return typeof value === "object" && value !== null && "length" in value;
}

/**
 * What JSON and `structuredClone` leave of a board.
 * @param {unknown} value
 * @returns {value is Shape & { cells: unknown }}
 */
function isCopyOfBoard(value) {
  return typeof value === "object" && value !== null && "cells" in value && !isList(value);
}

/** @param {unknown} cell */
function checkedCell(cell) {
  if (typeof cell !== "number" || !Number.isInteger(cell)) {
    throw new BoardError(`cells must be integers, but one is the ${typeof cell} ${quote(cell)}`);
  }
  return cell;
}
