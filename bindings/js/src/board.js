import { BoardError, quote } from "./errors.js";
import { goalCells, goalName } from "./goals.js";
import { checkListing, readListing } from "./listing.js";
import { MAX_SMALL_CELLS, readShape, sameShape, usualShape } from "./shape.js";

/** @import { Listing } from "./listing.js" */
/** @import { Shape, ShapeLike } from "./shape.js" */

/**
 * What counts as one move: sliding one tile, or any number of tiles of one row or column.
 * @typedef {"single" | "multi"} Metric
 */

/**
 * The blank's motion in one move: a letter, then a count if several tiles slide, as in `d2`.
 * @typedef {`${"d" | "l" | "r" | "u"}${"" | number}`} Move
 */

/**
 * A board as text (`283104765`, `283/104/765`, `2 8 3 1 x 4 7 6 5`), as cells or as rows of cells.
 * What JSON or `structuredClone` leaves of a `Board` is one too.
 * @typedef {Board | (Shape & { cells: ArrayLike<number> }) | string | ArrayLike<number> | ArrayLike<ArrayLike<number>>} BoardLike
 */

export const DIRECTIONS = /** @type {const} */ (["d", "l", "r", "u"]);

/** A valid arrangement of tiles, which never changes. */
export class Board {
  /**
   * @param {BoardLike} board
   * @param {ShapeLike} [shape] Needed unless the board is in rows, or has 9, 16, 25... cells.
   * @throws {BoardError}
   */
  constructor(board, shape) {
    const listing = listingOf(board);
    const { rows, columns } = readShape(shape ?? listing.shape ?? usualShape(listing.cells.length));
    checkListing(listing, { rows, columns });
    /** @readonly */
    this.rows = rows;
    /** @readonly */
    this.columns = columns;
    /**
     * The tiles row by row, with 0 for the blank.
     * @readonly
     * @type {readonly number[]}
     */
    this.cells = Object.freeze(listing.cells);
    Object.freeze(this);
  }

  /**
   * The standard goal: the tiles in order, then the blank.
   * @param {ShapeLike} shape
   */
  static standard(shape) {
    return Board.goal("standard", shape);
  }

  /**
   * A goal: any board, or one of the names `standard`, `blank-first` and `snail`.
   * @param {BoardLike} goal
   * @param {ShapeLike} shape
   * @throws {BoardError}
   */
  static goal(goal, shape) {
    const [name, sides] = [goalName(goal), readShape(shape)];
    return new Board(name ? goalCells(name, sides) : goal, sides);
  }

  /**
   * Every legal move, in order of letter and then of count.
   * @param {Metric} [metric]
   * @returns {Move[]}
   */
  moves(metric = "single") {
    if (metric !== "single" && metric !== "multi") {
      throw new TypeError(`${quote(metric)} is not a metric; choose single or multi`);
    }
    /** @type {Move[]} */
    const moves = [];
    for (const direction of DIRECTIONS) {
      const { room } = lineFromBlank(this, direction);
      for (let tiles = 1; tiles <= room && (tiles === 1 || metric === "multi"); tiles++) {
        moves.push(tiles === 1 ? direction : `${direction}${tiles}`);
      }
    }
    return moves;
  }

  /**
   * The board after a move, or after sliding the tile of that number, which is beside the blank.
   * @param {Move | number} move
   * @returns {Board}
   * @throws {BoardError} If the move is not legal here.
   */
  play(move) {
    if (typeof move === "number") {
      const slide = this.moveOf(move);
      if (!slide) throw new BoardError(`tile ${move} is not beside the blank in ${this}`);
      return this.play(slide);
    }
    const [, direction, count] = /^([dlru])([1-9]\d?)?$/.exec(move) ?? [];
    const { room, step } = lineFromBlank(this, direction);
    const tiles = Number(count || 1);
    if (tiles > room) {
      throw new BoardError(`${quote(move)} is not a move of the blank in ${this}`);
    }
    const cells = [...this.cells];
    for (let slid = 0, blank = cells.indexOf(0); slid < tiles; slid++, blank += step) {
      cells[blank] = cells[blank + step];
      cells[blank + step] = 0;
    }
    return new Board(cells, this);
  }

  /**
   * The move that slides a tile, if there is one. In the multi metric it also slides the tiles
   * between that one and the blank.
   * @param {number} tile
   * @param {Metric} [metric]
   * @returns {Move | undefined}
   */
  moveOf(tile, metric = "single") {
    return this.moves(metric).find((move) => this.tilesOf([move])[0] === tile);
  }

  /**
   * The tile that each move of a path slides, or the farthest if it slides several.
   * @param {Iterable<Move>} path
   * @returns {number[]}
   * @throws {BoardError} If a move is not legal.
   */
  tilesOf(path) {
    /** @type {Board} */
    let board = this;
    return Array.from(path, (move) => {
      const before = board.cells;
      board = board.play(move);
      return before[board.cells.indexOf(0)];
    });
  }

  /** @param {Board} other */
  equals(other) {
    return sameShape(this, other) && this.cells.every((tile, cell) => tile === other.cells[cell]);
  }

  /**
   * Up to 16 cells, a character for each, with `/` between the rows unless the board is square.
   * Above that, `1 2 3 4 5/6 7 8 9 10/...`.
   */
  toString() {
    const rows = Array.from({ length: this.rows }, (_, row) =>
      this.cells.slice(row * this.columns, (row + 1) * this.columns),
    );
    if (this.cells.length > MAX_SMALL_CELLS) return rows.map((row) => row.join(" ")).join("/");
    const packed = rows.map((row) => row.map((tile) => tile.toString(16)).join(""));
    return packed.join(this.rows === this.columns ? "" : "/");
  }
}

/**
 * How many cells lie beyond the blank in a direction, and the step in cell number to each next one.
 * @param {Board} board
 * @param {string | undefined} direction
 */
function lineFromBlank({ rows, columns, cells }, direction) {
  const blank = cells.indexOf(0);
  const [row, column] = [Math.floor(blank / columns), blank % columns];
  switch (direction) {
    case "d":
      return { room: rows - 1 - row, step: columns };
    case "l":
      return { room: column, step: -1 };
    case "r":
      return { room: columns - 1 - column, step: 1 };
    case "u":
      return { room: row, step: -columns };
    default:
      return { room: 0, step: 0 };
  }
}

/**
 * @param {BoardLike} board
 * @returns {Listing}
 */
export function listingOf(board) {
  return board instanceof Board ? { cells: [...board.cells], shape: board } : readListing(board);
}
