import { Board } from "./board.js";
import { damaged } from "./errors.js";
import { parityOf, permutationOf, rankOf } from "./permutations.js";
import { crc32, HEADER_SIZE, viewOf } from "./preamble.js";
import { readGoal, readQuery } from "./query.js";
import { checkSampleOptions, Random, tooFewBoards } from "./sampling.js";
import { readHeader } from "./table-file.js";

/** @import { BoardLike, Metric, Move } from "./board.js" */
/** @import { SampleOptions } from "./sampling.js" */
/** @import { Shape } from "./shape.js" */

/** Opening checks the distances of tables up to this size. */
const CHECKED_ON_OPENING = 16_000_000;

/**
 * The distance between every two boards of one shape and its transpose, in one metric.
 *
 * A board without rows takes the shape of the other board, or else of the table. A goal that is
 * left out is the standard one. Queries throw a {@link BoardError} for a bad board.
 */
export class Table {
  #header;
  #data;

  /**
   * Reads a table from the bytes of its file, which are not copied and must not change.
   *
   * This checks the header and the length, and up to 16 MB also the checksum of the distances.
   * @param {ArrayBufferLike | ArrayBufferView} bytes
   * @throws {TableError}
   */
  constructor(bytes) {
    const file = viewOf(bytes);
    this.#header = readHeader(file);
    this.#data = new DataView(file.buffer, file.byteOffset + HEADER_SIZE, this.#header.dataSize);
    if (file.byteLength <= CHECKED_ON_OPENING) {
      this.checkData();
    }
  }

  /** @returns {Shape} As the table was asked for. */
  get shape() {
    return this.#header.shape;
  }

  /** @returns {Metric} */
  get metric() {
    return this.#header.metric;
  }

  /**
   * Checks the distances against their checksum, which opening skips above 16 MB.
   * @throws {TableError}
   */
  checkData() {
    if (crc32(this.#data, 0, this.#data.byteLength) !== this.#header.dataChecksum) {
      throw damaged("the distances do not match their checksum");
    }
  }

  /**
   * The fewest moves from `start` to `goal`, or -1 if no moves lead there.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {number}
   */
  distance(start, goal) {
    return this.#lookUp(...readQuery(this.shape, start, goal));
  }

  /**
   * Every first move of a shortest path, in order. There are none at the goal, or without a path.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {Move[]}
   */
  bestMoves(start, goal) {
    return this.#descents(...readQuery(this.shape, start, goal));
  }

  /**
   * The lexicographically first shortest path, or `null` if there is none.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {Move[] | null}
   */
  path(start, goal) {
    const [first, last] = readQuery(this.shape, start, goal);
    if (this.#lookUp(first, last) < 0) {
      return null;
    }
    /** @type {Move[]} */
    const path = [];
    for (let board = first; !board.equals(last); ) {
      const [move] = this.#descents(board, last);
      path.push(move);
      board = board.play(move);
    }
    return path;
  }

  /**
   * Different boards that reach the goal, drawn uniformly from all that are at the distance.
   * @param {number} count
   * @param {SampleOptions} [options]
   * @returns {Board[]}
   * @throws {RangeError} If there are fewer such boards than `count`.
   */
  sample(count, options = {}) {
    checkSampleOptions(count, options);
    const { distance, seed } = options;
    const goal = readGoal(this.shape, options.goal);
    const size = goal.cells.length * this.#header.segmentSize;
    const offset = this.#data.byteOffset + this.#view(goal).plane * size;
    const plane = new Uint8Array(this.#data.buffer, offset, size);

    const available = distance === undefined ? size : countOf(distance, plane);
    if (count > available) throw tooFewBoards(count, available, distance);
    const ordinals = new Random(seed).shuffled(available);
    const drawn = Array.from({ length: count }, () => Number(ordinals.next().value));
    const entries = distance === undefined ? drawn : occurrences(distance, plane, drawn);
    return entries.map((entry) => this.#boardAt(entry, goal));
  }

  /**
   * @param {Board} start
   * @param {Board} goal
   */
  #descents(start, goal) {
    const distance = this.#lookUp(start, goal);
    if (distance < 0 || start.equals(goal)) {
      return [];
    }
    const moves = start.moves(this.metric);
    const best = moves.filter((move) => this.#lookUp(start.play(move), goal) === distance - 1);
    if (distance === 0 || best.length === 0) {
      throw damaged(`the distances from ${start} to ${goal} do not add up`);
    }
    return best;
  }

  /**
   * @param {Board} start
   * @param {Board} goal
   */
  #lookUp(start, goal) {
    const { order, plane, parity } = this.#view(goal);

    const startTiles = order.map((cell) => start.cells[cell]);
    const goalTiles = order.map((cell) => goal.cells[cell]).filter((tile) => tile !== 0);
    const blank = startTiles.indexOf(0);
    // Naming the tiles by their order in the goal keeps every distance.
    const names = startTiles.filter((tile) => tile !== 0).map((tile) => goalTiles.indexOf(tile));

    // Ranks 2k and 2k+1 differ by one swap, so only one of them is reachable.
    if (parityOf(names) !== ((parity >> blank) & 1)) {
      return -1;
    }
    const segment = plane * order.length + blank;
    return this.#data.getUint8(segment * this.#header.segmentSize + Math.floor(rankOf(names) / 2));
  }

  /**
   * The board that has an entry of the goal's plane: the lookup, backwards.
   * @param {number} entry
   * @param {Board} goal
   */
  #boardAt(entry, goal) {
    const { segmentSize } = this.#header;
    const { order, parity } = this.#view(goal);
    const goalTiles = order.map((cell) => goal.cells[cell]).filter((tile) => tile !== 0);
    const blank = Math.floor(entry / segmentSize);

    // The entry leaves out the rank's lowest bit, which is the one that makes the goal reachable.
    const even = 2 * (entry % segmentSize);
    const lowestBit = parityOf(permutationOf(even, goalTiles.length)) ^ ((parity >> blank) & 1);
    const tiles = permutationOf(even + lowestBit, goalTiles.length).map((name) => goalTiles[name]);
    tiles.splice(blank, 0, 0);
    return new Board(
      order.map((_, cell) => tiles[order.indexOf(cell)]),
      goal,
    );
  }

  /** @param {Board} goal */
  #view(goal) {
    const transposed = Number(goal.rows !== this.shape.rows);
    return this.#header.views[transposed][goal.cells.indexOf(0)];
  }
}

/**
 * @param {number} value
 * @param {Uint8Array} bytes
 */
function countOf(value, bytes) {
  let count = 0;
  for (let i = 0; i < bytes.length; i++) count += Number(bytes[i] === value);
  return count;
}

/**
 * Where a value occurs for the nth time, from 0, for each n of `ordinals`.
 * @param {number} value
 * @param {Uint8Array} bytes
 * @param {number[]} ordinals
 */
function occurrences(value, bytes, ordinals) {
  const places = new Map(ordinals.map((ordinal) => [ordinal, 0]));
  let [seen, place] = [0, -1];
  for (const ordinal of Float64Array.from(ordinals).sort()) {
    for (; seen <= ordinal; seen++) place = bytes.indexOf(value, place + 1);
    places.set(ordinal, place);
  }
  return [...places.values()];
}
