import { viewOf } from "../preamble.js";
import { readGoal, readQuery } from "../query.js";
import { checkSampleOptions, Random } from "../sampling.js";
import { DeadEnds } from "./dead-ends.js";
import { distanceFrom } from "./distance.js";
import { readPatternFile } from "./file.js";
import { Group } from "./group.js";
import { Levels } from "./levels.js";
import { fromNames, reachesGoal, toNames } from "./naming.js";
import { Search } from "./search.js";

/** @import { Board, BoardLike, Metric, Move } from "../board.js" */
/** @import { SampleOptions } from "../sampling.js" */
/** @import { Shape } from "../shape.js" */

/**
 * Pattern tables for one shape and its transpose. They give the same answers as a complete table,
 * but each by a search, which blocks its thread until it ends.
 *
 * A board without rows takes the shape of the other board, or else of the file. A goal that is left
 * out is the standard one. Queries throw a {@link BoardError} for a bad board.
 */
export class Patterns {
  #file;
  #deadEnds = new DeadEnds();
  /** @type {Map<string, Search>} By the goal's width and the cell of its blank. */
  #searches = new Map();

  /**
   * Reads and checks the bytes of a pattern file, which are not copied and must not change.
   * @param {ArrayBufferLike | ArrayBufferView} bytes
   * @throws {TableError}
   */
  constructor(bytes) {
    this.#file = readPatternFile(viewOf(bytes));
  }

  /** @returns {Shape} As the tables were asked for. */
  get shape() {
    return this.#file.shape;
  }

  /** @returns {Metric} */
  get metric() {
    return "single";
  }

  /**
   * The fewest moves from `start` to `goal`, or -1 if no moves lead there.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {number}
   */
  distance(start, goal) {
    const [first, last] = readQuery(this.shape, start, goal);
    const [forward, backward] = [this.#prepare(first, last), this.#prepare(last, first)];
    return (forward && backward && distanceFrom([forward, backward])) ?? -1;
  }

  /**
   * Every first move of a shortest path, in order. There are none at the goal, or without a path.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {Move[]}
   */
  bestMoves(start, goal) {
    const task = this.#prepare(...readQuery(this.shape, start, goal));
    return task?.search.firstSteps(task.board).map((cell) => moveBy(cell - task.blank)) ?? [];
  }

  /**
   * The lexicographically first shortest path, or `null` if there is none.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {Move[] | null}
   */
  path(start, goal) {
    const task = this.#prepare(...readQuery(this.shape, start, goal));
    if (!task) return null;
    const route = task.search.route(task.board);
    return route.map((cell, i) => moveBy(cell - (route[i - 1] ?? task.blank)));
  }

  /**
   * Different boards that reach the goal, drawn uniformly from all that are at the distance.
   * @param {number} count At most 100,000.
   * @param {SampleOptions} [options]
   * @returns {Board[]}
   * @throws {RangeError} If there are fewer such boards than `count`, or they are too rare to find.
   */
  sample(count, options = {}) {
    checkSampleOptions(count, options);
    const goal = readGoal(this.shape, options.goal);
    const levels = new Levels(this.#searchFor(goal), goal, goal.cells.indexOf(0));
    const drawn = levels.draw(count, options.distance, new Random(options.seed));
    return drawn.map((names) => fromNames(names, goal));
  }

  /**
   * What a search needs, or nothing if the goal cannot be reached.
   * @param {Board} start
   * @param {Board} goal
   */
  #prepare(start, goal) {
    const board = toNames(start, goal);
    if (!reachesGoal(board, goal.cells.indexOf(0), goal)) return undefined;
    return { search: this.#searchFor(goal), board, blank: start.cells.indexOf(0) };
  }

  /** @param {Board} goal */
  #searchFor({ rows, columns, cells }) {
    const blank = cells.indexOf(0);
    const key = `${columns} ${blank}`;
    let search = this.#searches.get(key);
    if (!search) {
      const upright = cells.map((_, cell) =>
        columns > rows ? (cell % columns) * rows + Math.floor(cell / columns) : cell,
      );
      const splits = this.#file.splits[upright[blank]].map((split) =>
        split.map(({ table, cellOf }) => {
          const cellsOfTable = upright.map((cell) => cellOf[cell]);
          return new Group(table, cellsOfTable);
        }),
      );
      search = new Search({ rows, columns }, blank, splits, this.#deadEnds);
      this.#searches.set(key, search);
    }
    return search;
  }
}

/**
 * @param {number} step The change in the number of the blank's cell.
 * @returns {Move}
 */
function moveBy(step) {
  if (Math.abs(step) === 1) return step < 0 ? "l" : "r";
  return step < 0 ? "u" : "d";
}
