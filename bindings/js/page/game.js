// The state of play and what is known about it. It knows nothing of the page.

import { Board } from "../tilebase.js";
import { isProvable } from "./search.js";

/** @import { Move } from "../tilebase.js" */
/** @import { Oracle, Outcome, Route } from "./oracles.js" */
/** @import { Job } from "./work.js" */

/** @typedef {{ start: Board, goal: Board }} Puzzle */

/**
 * A legal move, with the farthest tile that it slides and, once known, the distance that it leads to.
 * It is `best` if it begins a shortest path, or the shortest that is known.
 * @typedef {{ move: Move, tile: number, distance?: number, best: boolean }} Option
 */

export class Game {
  /** Every board so far, from the start on. */
  #boards;
  /** @type {Move[]} */
  #moves = [];
  /** @type {Map<string, Route | null>} The best that is known, by board. */
  #routes = new Map();
  /** @type {Map<string, Outcome[]>} */
  #outcomes = new Map();

  /**
   * @param {Oracle} oracle
   * @param {Board} start
   * @param {Board} goal
   */
  constructor(oracle, start, goal) {
    this.#boards = [start];
    this.oracle = oracle;
    this.start = start;
    this.goal = goal;
  }

  get board() {
    return this.#boards[this.#moves.length];
  }

  /** @returns {readonly Move[]} */
  get moves() {
    return this.#moves;
  }

  /** The best known way on: `null` if there is no path, and `undefined` until the first answer. */
  get route() {
    return this.#routes.get(String(this.board));
  }

  /** How many moves longer than the shortest this game must now be, if that is known. */
  get movesWasted() {
    const [left, fewest] = [this.route, this.#routes.get(String(this.start))];
    if (!left || !fewest || !isProven(left) || !isProven(fewest)) return undefined;
    return this.#moves.length + left.lower - fewest.lower;
  }

  /** The two tiles that {@link swapped} exchanges. */
  get tilesToSwap() {
    return this.board.cells.filter((tile) => tile !== 0).slice(-2);
  }

  /**
   * The puzzle with two tiles exchanged, which has a path if this one has none.
   * @returns {Puzzle}
   */
  swapped() {
    const [a, b] = this.tilesToSwap;
    const cells = this.board.cells.map((tile) => ({ [a]: b, [b]: a })[tile] ?? tile);
    return { start: new Board(cells, this.goal), goal: this.goal };
  }

  /** @param {Puzzle} puzzle */
  isOf({ start, goal }) {
    return start.equals(this.start) && goal.equals(this.goal);
  }

  /** @returns {Option[]} */
  options() {
    const { board, route } = this;
    const distanceAfter = route && isProven(route) ? route.lower - 1 : undefined;
    return board.moves(this.oracle.metric).map((move) => {
      // Until every move has been weighed, only the route's first is known to be among the best.
      const isHint = move === route?.path[0];
      const distance = isHint ? distanceAfter : this.#distanceAfter(move);
      const best = isHint || (distance !== undefined && distance === distanceAfter);
      return { move, tile: board.tilesOf([move])[0], distance, best };
    });
  }

  /**
   * Finds out what is not yet known about the board, most urgent first, and pauses after each part.
   * @param {Job} job
   */
  async *study(job) {
    const { board, goal } = this;
    yield* this.#findRoutes(board, job);
    const { route } = this;
    if (!route || !isProvable(board)) return;
    if (!this.#outcomes.has(String(board))) {
      this.#outcomes.set(String(board), await this.oracle.outcomes(board, goal, route.lower, job));
      yield;
    }
    // This is for the count of wasted moves, which is not what the search would say it is doing.
    yield* this.#findRoutes(this.start, { ...job, say: () => job.say("Counting wasted moves…") });
  }

  /**
   * The route goes along: its rest if the move follows it, and else the way back to it. Since a
   * route only ever gives way to a shorter one, following the hints always reaches the goal.
   * @param {Move} move
   */
  play(move) {
    const { route } = this;
    const distance = this.#distanceAfter(move);
    this.#boards.push(this.board.play(move));
    this.#moves.push(move);
    if (route === undefined) return;
    this.#learn(
      this.board,
      route && {
        path: move === route.path[0] ? route.path.slice(1) : [reverse(move), ...route.path],
        lower: distance ?? Math.max(route.lower - 1, 0),
      },
    );
  }

  /**
   * Plays words as far as they are legal moves, and gives the first that is not.
   * @param {string[]} words
   */
  playAll(words) {
    for (const word of words) {
      const move = this.board.moves(this.oracle.metric).find((move) => move === word);
      if (!move) return word;
      this.play(move);
    }
    return undefined;
  }

  /** @param {number} count How many of the moves to keep. */
  rewind(count) {
    this.#moves.length = count;
    this.#boards.length = count + 1;
  }

  /** @param {Move} move */
  #distanceAfter(move) {
    return this.#outcomes.get(String(this.board))?.find((outcome) => outcome.move === move)
      ?.distance;
  }

  /**
   * @param {Board} board
   * @param {Job} job
   */
  async *#findRoutes(board, job) {
    if (this.#isSettled(board)) return;
    for await (const route of this.oracle.routes(board, this.goal, job)) {
      this.#learn(board, route);
      yield;
      if (this.#isSettled(board)) return;
    }
  }

  /** @param {Board} board */
  #isSettled(board) {
    const route = this.#routes.get(String(board));
    return route === null || (route !== undefined && isProven(route));
  }

  /**
   * Keeps the shorter path and the greater bound.
   * @param {Board} board
   * @param {Route | null} found
   */
  #learn(board, found) {
    const known = this.#routes.get(String(board)) ?? found;
    const path = known && found && (found.path.length < known.path.length ? found : known).path;
    const lower = Math.max(known?.lower ?? 0, found?.lower ?? 0);
    this.#routes.set(String(board), path && { path, lower });
  }
}

/**
 * Whether no path is shorter.
 * @param {Route} route
 */
export function isProven({ path, lower }) {
  return path.length === lower;
}

/** @param {Move} move */
function reverse(move) {
  return /** @type {Move} */ ("urld"["dlru".indexOf(move[0])] + move.slice(1));
}
