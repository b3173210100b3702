import { Board, openTable, Table } from "../tilebase.js";
import { call, wordsOf } from "./instance.js";

/** @import { BoardLike, Metric, Move, Patterns, SampleOptions, Shape, ShapeLike } from "../tilebase.js" */

/**
 * @typedef {object} SolverOptions
 * @property {Metric} [metric] By default, `single`.
 * @property {(ArrayBufferLike | ArrayBufferView)[]} [tables] Files of any kind, in that metric.
 * Their bytes must not change.
 */

/**
 * @typedef {object} Approximation
 * @property {number} lower It is proven that no path has fewer moves.
 * @property {number} upper The length of the path. If it equals `lower`, it is the distance.
 * @property {Move[]} path
 */

/** Up to this many cells, the solver makes a complete table in a moment. */
const MADE_ON_DEMAND = 10;

/** Where a file gives its kind, and the one that only the WebAssembly reads. */
const KIND_OFFSET = 12;
const MULTI_TILE_PATTERNS = 3;

/**
 * @param {WebAssembly.Module} module
 * @param {SolverOptions} [options]
 */
export async function instantiate(module, { metric = "single", tables = [] } = {}) {
  if (metric !== "single" && metric !== "multi") {
    throw new TypeError(`"${metric}" is not a metric; choose single or multi`);
  }
  if (!Array.isArray(tables)) throw new TypeError("tables must be an array, as in [bytes]");
  const instance = await WebAssembly.instantiate(module);
  call(instance, "start", [], metric === "multi");
  const opened = tables.flatMap((file) => {
    const bytes = ArrayBuffer.isView(file)
      ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
      : new Uint8Array(file);
    const table = bytes[KIND_OFFSET] === MULTI_TILE_PATTERNS ? null : openTable(file);
    call(instance, "add_table", bytes, !(table instanceof Table));
    return table ?? [];
  });
  return new Solver(instance, opened);
}

/**
 * Answers on boards of up to 128 cells, and blocks its thread meanwhile.
 *
 * A goal that is left out is the standard one. A bad board is a `BoardError`. An exact answer that
 * is out of reach is a `RangeError`, never an estimate.
 */
export class Solver {
  #instance;
  #tables;

  /**
   * @param {object} instance
   * @param {(Table | Patterns)[]} tables
   */
  constructor(instance, tables) {
    this.#instance = /** @type {WebAssembly.Instance} */ (instance);
    this.#tables = tables;
  }

  /**
   * A short path with a proven lower bound, or `null` if there is no path.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @param {{ effort?: number }} [options] A multiple of the default work. 0 does no search.
   * @returns {Approximation | null}
   */
  approximate(start, goal, { effort = 1 } = {}) {
    if (!Number.isFinite(effort) || effort < 0) {
      throw new RangeError(`the effort must be a number from 0 up, not ${describe(effort)}`);
    }
    const words = this.#query("approximate", start, goal, effort);
    if (!words) return null;
    const path = /** @type {Move[]} */ (words.slice(1));
    return { lower: Number(words[0]), upper: path.length, path };
  }

  /**
   * The fewest moves from `start` to `goal`, or -1 if no moves lead there.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {number}
   */
  distance(start, goal) {
    return Number(this.#query("distance", start, goal)?.[0] ?? -1);
  }

  /**
   * Every first move of a shortest path, in order. There are none at the goal, or without a path.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   */
  bestMoves(start, goal) {
    return /** @type {Move[]} */ (this.#query("best_moves", start, goal) ?? []);
  }

  /**
   * The lexicographically first shortest path, or `null` if there is none.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   */
  path(start, goal) {
    return /** @type {Move[] | null} */ (this.#query("path", start, goal));
  }

  /**
   * A board drawn uniformly from those at the distance, or from all that reach the goal.
   * Above 10 cells, a distance needs a table for the shape.
   * @param {ShapeLike} shape
   * @param {SampleOptions} [options]
   * @returns {Board}
   */
  random(shape, { goal = "standard", distance, seed = Math.floor(Math.random() * 2 ** 53) } = {}) {
    if (typeof seed !== "bigint" && !Number.isInteger(seed)) {
      throw new RangeError(`the seed must be an integer, not ${describe(seed)}`);
    }
    const last = Board.goal(goal, shape);
    if (distance !== undefined) {
      return this.#tableFor(last).sample(1, { goal: last, distance, seed })[0];
    }
    const answer = call(
      this.#instance,
      "random",
      last.cells,
      last.rows,
      last.columns,
      BigInt(seed),
    );
    return new Board(wordsOf(answer)?.map(Number) ?? [], last);
  }

  /** @param {Shape} shape */
  #tableFor({ rows, columns }) {
    const known = this.#tables.find(
      ({ shape }) =>
        shape.rows * shape.columns === rows * columns && [rows, columns].includes(shape.rows),
    );
    if (known) return known;
    if (rows * columns > MADE_ON_DEMAND) {
      throw new RangeError(
        `a ${rows}x${columns} board at an exact distance needs a table; leave the distance out`,
      );
    }
    const file = call(this.#instance, "complete_table", [], rows, columns);
    const made = new Table(/** @type {Uint8Array} */ (file));
    this.#tables.push(made);
    return made;
  }

  /**
   * @param {string} name
   * @param {BoardLike} start
   * @param {BoardLike | undefined} goal
   * @param {number[]} args
   */
  #query(name, start, goal, ...args) {
    const [{ rows, columns, cells }, last] = readQuery(start, goal);
    return wordsOf(call(this.#instance, name, [...cells, ...last.cells], rows, columns, ...args));
  }
}

/**
 * A board without rows takes the shape of the other.
 * @param {BoardLike} start
 * @param {BoardLike} [goal]
 */
export function readQuery(start, goal = "standard") {
  try {
    const last = new Board(goal);
    return [new Board(start, last), last];
  } catch {
    // The goal is a name or has no rows, or else the same fault comes up again here.
    const first = new Board(start);
    return [first, Board.goal(goal, first)];
  }
}

/** @param {unknown} value */
function describe(value) {
  return typeof value === "number" ? value : `the ${typeof value} "${value}"`;
}
