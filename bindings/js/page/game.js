// The state of play, which knows nothing of the page.

import { Board } from "../tilebase.js";

/** @import { Move, Table } from "../tilebase.js" */

/**
 * A legal move, with the farthest tile that it slides and the distance that it leads to.
 * @typedef {{ move: Move, tile: number, distance: number, best: boolean }} Option
 */

export class Game {
  #table;
  /** Every board so far, from the start on. */
  #boards;

  /**
   * @param {Table} table
   * @param {Board} start
   * @param {Board} goal
   */
  constructor(table, start, goal) {
    this.#table = table;
    this.#boards = [start];
    this.start = start;
    this.goal = goal;
    this.fewestMoves = table.distance(start, goal);
  }

  get board() {
    return this.#boards[this.movesMade];
  }

  get movesMade() {
    return this.#boards.length - 1;
  }

  get distance() {
    return this.#table.distance(this.board, this.goal);
  }

  /** How many moves longer than the shortest this game must now be. */
  get movesWasted() {
    return this.movesMade + this.distance - this.fewestMoves;
  }

  /** @returns {Option[]} */
  options() {
    const best = this.#table.bestMoves(this.board, this.goal);
    return this.board.moves(this.#table.metric).map((move) => ({
      move,
      tile: farthestTile(this.board, move),
      distance: this.#table.distance(this.board.play(move), this.goal),
      best: best.includes(move),
    }));
  }

  /** The tiles to slide along a shortest path. */
  solution() {
    let board = this.board;
    return (this.#table.path(board, this.goal) ?? []).map((move) => {
      const tile = farthestTile(board, move);
      board = board.play(move);
      return tile;
    });
  }

  /** @param {Move} move */
  play(move) {
    this.#boards.push(this.board.play(move));
  }

  undo() {
    if (this.movesMade > 0) this.#boards.pop();
  }

  restart() {
    this.#boards = [this.start];
  }
}

/**
 * A board drawn uniformly from those that reach `goal`, other than itself.
 * @param {Table} table
 * @param {Board} goal
 */
export function shuffled(table, goal) {
  for (;;) {
    /** @type {number[]} */
    const cells = [];
    for (const tile of goal.cells) {
      cells.splice(Math.floor(Math.random() * (cells.length + 1)), 0, tile);
    }
    const board = new Board(cells, goal);
    if (table.distance(board, goal) > 0) return board;
  }
}

/**
 * @param {Board} board
 * @param {Move} move
 */
function farthestTile(board, move) {
  return board.cells[board.play(move).cells.indexOf(0)];
}
