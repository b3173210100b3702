// Answers from a complete table, at once.

/** @import { Table } from "../tilebase.js" */
/** @import { Oracle } from "./oracles.js" */

/** @implements {Oracle} */
export class Lookup {
  method = "a lookup";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.metric = table.metric;
  }

  /** @type {Oracle["routes"]} */
  async *routes(board, goal) {
    const path = this.#table.path(board, goal);
    yield path && { path, lower: path.length };
  }

  /** @type {Oracle["outcomes"]} */
  async outcomes(board, goal) {
    return board
      .moves(this.metric)
      .map((move) => ({ move, distance: this.#table.distance(board.play(move), goal) }));
  }

  /** @type {Oracle["draw"]} */
  async draw(goal, distance) {
    return this.#table.sample(1, { goal, distance })[0];
  }
}
