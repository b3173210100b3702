import { BoardError } from "./errors.js";

/** @typedef {{ readonly rows: number, readonly columns: number }} Shape */

export const MAX_CELLS = 16;

/** @param {number} cells */
export function usualShape(cells) {
  if (cells !== 9 && cells !== 16) {
    throw new BoardError(`${cells} cells need a shape; give one, or put / between the rows`);
  }
  return { rows: Math.sqrt(cells), columns: Math.sqrt(cells) };
}

/** @param {Shape} shape */
export function checkShape(shape) {
  if (!isShape(shape, MAX_CELLS)) {
    throw new BoardError(
      `no board is ${spell(shape)}: the sides are at least 2, with at most ${MAX_CELLS} cells`,
    );
  }
}

/**
 * @param {Shape} shape
 * @param {number} maxCells
 */
export function isShape({ rows, columns }, maxCells) {
  const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side >= 2;
  return isSide(rows) && isSide(columns) && rows * columns <= maxCells;
}

/**
 * @param {Shape} a
 * @param {Shape} b
 */
export function sameShape(a, b) {
  return a.rows === b.rows && a.columns === b.columns;
}

/** @param {Shape} shape */
export function spell({ rows, columns }) {
  return `${rows}x${columns}`;
}

/**
 * @param {Shape} shape
 * @returns {Shape}
 */
export function transposed({ rows, columns }) {
  return { rows: columns, columns: rows };
}
