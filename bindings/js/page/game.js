// The state of play and what is known about it. It knows nothing of the page.

import { Board } from "../tilebase.js";
import { spell } from "./board-text.js";

/** @import { Move } from "../tilebase.js" */
/** @import { Oracle } from "./oracles.js" */
/** @import { Outcome } from "./questions.js" */

/** @typedef {{ start: Board, goal: Board }} Puzzle */

/**
 * A legal move, with the farthest tile that it slides and, once known, the distance that it leads to.
 * @typedef {{ move: Move, tile: number, distance?: number, best: boolean }} Option
 */

export class Game {
  /** Every board so far, from the start on. */
  #boards;
  /** @type {Move[]} */
  #moves = [];
  /** @type {Map<string, Move[] | null>} The first shortest path, by board. */
  #paths = new Map();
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

  /** A shortest path from the board: `null` if there is none, and `undefined` until that is known. */
  get path() {
    return this.#paths.get(spell(this.board));
  }

  /** How many moves longer than the shortest this game must now be, if that is known. */
  get movesWasted() {
    const [left, fewest] = [this.path, this.#paths.get(spell(this.start))];
    return left && fewest ? this.#moves.length + left.length - fewest.length : undefined;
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
    const { board, path } = this;
    // Until every move has been weighed, the path's first is known to be among the best.
    const outcomes =
      this.#outcomes.get(spell(board)) ??
      (path ? [{ move: path[0], distance: path.length - 1 }] : []);
    return board.moves(this.oracle.metric).map((move) => {
      const distance = outcomes.find((outcome) => outcome.move === move)?.distance;
      const best = !!path && distance === path.length - 1;
      return { move, tile: board.tilesOf([move])[0], distance, best };
    });
  }

  /**
   * Finds out what is not yet known about the board, most urgent first, and pauses after each part.
   * @param {AbortSignal} signal
   */
  async *study(signal) {
    const [board, goal] = [spell(this.board), spell(this.goal)];
    const path = await this.#findPath(this.board, signal);
    yield;
    if (!path) return;
    if (!this.#outcomes.has(board)) {
      const question = { board, goal, distance: path.length };
      this.#outcomes.set(board, await this.oracle.ask("outcomes", question, signal));
      yield;
    }
    await this.#findPath(this.start, signal);
  }

  /** @param {Move} move */
  play(move) {
    this.#boards.push(this.board.play(move));
    this.#moves.push(move);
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

  /**
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  async #findPath(board, signal) {
    const question = { board: spell(board), goal: spell(this.goal) };
    if (!this.#paths.has(question.board)) {
      const path = await this.oracle.ask("path", question, signal);
      this.#remember(board, path);
    }
    return this.#paths.get(question.board);
  }

  /**
   * The rest of a first shortest path is one too, so following one needs no more searches.
   * @param {Board} board
   * @param {Move[] | null} path
   */
  #remember(board, path) {
    this.#paths.set(spell(board), path);
    if (path?.length) this.#remember(board.play(path[0]), path.slice(1));
  }
}
