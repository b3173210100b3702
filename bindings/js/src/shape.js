import { BoardError, misfit, quote } from "./errors.js";

/** @typedef {{ readonly rows: number, readonly columns: number }} Shape */

/**
 * A shape, or text such as `3x4`, with the rows first.
 * @typedef {Shape | string} ShapeLike
 */

const MAX_CELLS = 128;
/** Up to here a tile is one character, and there are pattern tables. */
export const MAX_SMALL_CELLS = 16;

/** @param {number} cells */
export function checkCellCount(cells) {
  if (cells > MAX_CELLS) {
    throw new BoardError(`a board has at most ${MAX_CELLS} cells, not ${cells}`);
  }
}

/** @param {number} cells */
export function usualShape(cells) {
  checkCellCount(cells);
  const side = Math.sqrt(cells);
  if (!Number.isInteger(side) || side < 3) {
    throw misfit(`${cells} cells need a shape; give one, or put / between the rows`);
  }
  return { rows: side, columns: side };
}

/**
 * @param {ShapeLike} given
 * @returns {Shape}
 */
export function readShape(given) {
  const sides =
    typeof given === "string"
      ? /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(given)?.slice(1).map(Number)
      : [given?.rows, given?.columns];
  if (!sides?.every((side) => typeof side === "number")) {
    const text = typeof given === "object" ? "this" : quote(given);
    throw new BoardError(`${text} is not a shape; give "3x4" or { rows: 3, columns: 4 }`);
  }
  const shape = { rows: sides[0], columns: sides[1] };
  if (!isShape(shape, MAX_CELLS)) {
    throw new BoardError(
      `no board is ${spell(shape)}: the sides are at least 2, with at most ${MAX_CELLS} cells`,
    );
  }
  return shape;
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

/**
 * The cells beside each cell, in the order of the moves that lead there: down, left, right, up.
 * @param {Shape} shape
 */
export function neighboursIn({ rows, columns }) {
  return Array.from({ length: rows * columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const isOpen = [row < rows - 1, column > 0, column < columns - 1, row > 0];
    return [cell + columns, cell - 1, cell + 1, cell - columns].filter((_, way) => isOpen[way]);
  });
}

/**
 * A cell's colour on a chessboard, 0 or 1.
 * @param {number} cell
 * @param {Shape} shape
 */
export function colourOf(cell, { columns }) {
  return (Math.floor(cell / columns) + (cell % columns)) % 2;
}
