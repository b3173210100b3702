// Text is words with gaps between them. A board is either packed, with a character for each cell and
// perhaps a word for each row, or spaced, with a word for each cell.

import { BoardError, quote } from "./errors.js";
import { checkCellCount, MAX_SMALL_CELLS } from "./shape.js";

/** Quotes and `=` are gaps, because spreadsheets write `="012345678"`. */
const WORD = /[^\s,;/|[\](){}"'=“”‘’，；\u200b]+/g;
const ROW_BREAK = /[/|\n\])}]/;
const ROW_BREAK_OR_SEMICOLON = /[/|\n\])};]/;
const NUMBER = /^-?\d{1,3}(\.\d*)?(e\+\d\d)?$/i;
/** What a spreadsheet's column of numbers makes of a packed board. */
const PACKED_AS_FLOAT = /^(\d{8,9}\.0|\d\.\d+e\+0[78])$/i;

/** @param {string} text */
export function wordsOf(text) {
  return [...(text.match(WORD) ?? [])];
}

/**
 * @param {string} text
 * @returns {number[] | number[][]} Rows of cells, or only cells if the text has no row breaks.
 */
export function readText(text) {
  const words = wordsOf(text);
  const rows = isSpaced(words) ? spacedRows(text) : words.map(packedRow);
  // A larger board has tiles that would be called no tiles.
  if (isSpaced(words)) checkCellCount(words.length);
  const tiles = readTiles(rows.flat());
  return rows.length > 1 ? rows.map((row) => tiles.splice(0, row.length)) : tiles;
}

/**
 * No packed row is one character long, and only one can look like `01` or `1.`, which hold a blank.
 * @param {string[]} words
 */
function isSpaced(words) {
  return (
    words.length > MAX_SMALL_CELLS ||
    words.some((word) => word.length === 1) ||
    words.filter((word) => /^0\d$|\.|\+/.test(word)).length > 1
  );
}

/**
 * A mark that follows every cell, as in `1;2;3`, says nothing about rows.
 * @param {string} text
 */
function spacedRows(text) {
  for (const rowBreak of [ROW_BREAK_OR_SEMICOLON, ROW_BREAK]) {
    const rows = text.split(rowBreak).map(wordsOf);
    if (rows.some((row) => row.length > 1)) return rows.filter((row) => row.length > 0);
  }
  return [wordsOf(text)];
}

/** @param {string} word */
function packedRow(word) {
  return [...(PACKED_AS_FLOAT.test(word) ? String(Number(word)) : word)];
}

/** @param {string[]} cells */
function readTiles(cells) {
  const tiles = cells.map(tileOf);
  const blank = tiles.includes(0) ? undefined : otherBlank(cells, tiles);
  return tiles.map((tile, at) => {
    if (at === blank) return 0;
    if (tile !== undefined) return tile;
    throw new BoardError(`${quote(cells[at])} is not a tile or a blank (0 . x _ *)`);
  });
}

/** @param {string} cell */
function tileOf(cell) {
  if (/^[.x_*]$/i.test(cell)) return 0;
  if (/^[a-f]$/i.test(cell)) return Number.parseInt(cell, 16);
  return NUMBER.test(cell) && Number.isInteger(Number(cell)) ? Number(cell) : undefined;
}

/**
 * The one cell that can stand for the blank, in a board that has none of the usual ones.
 * @param {string[]} cells
 * @param {(number | undefined)[]} tiles
 */
function otherBlank(cells, tiles) {
  const lastTile = cells.length - 1;
  const needsNoB = lastTile < 11 || tiles.indexOf(11) !== tiles.lastIndexOf(11);
  const places = [...cells.keys()].filter((at) => {
    if (/^(-|none|null)$/i.test(cells[at]) || tiles[at] === -1) return true;
    // These are tiles too, so they count only where the board has no room for them.
    if (/^b$/i.test(cells[at])) return needsNoB;
    return tiles[at] === cells.length && cells.length >= MAX_SMALL_CELLS;
  });
  return places.length === 1 ? places[0] : undefined;
}
