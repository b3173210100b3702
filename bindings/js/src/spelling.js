import { BoardError, quote } from "./errors.js";

/**
 * @param {string} text
 * @returns {number[] | number[][]} Rows of cells, or only cells if the text has no row breaks.
 */
export function readText(text) {
  const lines = text.split(/[/|;\n\]]/).map((line) => line.match(/[^\s,[]+/g) ?? []);
  // A board with a word for each cell has the word "1", but a packed row is never that short.
  const spaced = lines.flat().some((word) => word.length === 1);
  const rows = spaced ? lines : lines.flat().map((word) => [...word]);
  const tiles = rows.filter((row) => row.length > 0).map((row) => row.map(readTile));
  return tiles.length === 1 ? tiles[0] : tiles;
}

/** @param {string} word */
function readTile(word) {
  if (/^[.xX_*]$/.test(word)) return 0;
  if (/^[a-fA-F]$/.test(word)) return Number.parseInt(word, 16);
  if (/^\d\d?$/.test(word)) return Number(word);
  throw new BoardError(`${quote(word)} is not a tile or a blank (0 . x _ *)`);
}
