// Draws boards at an exact distance, each as likely as any other, with only a search to go by.
//
// Candidates are numbered, and drawn at random until enough pass a test. Far from the goal every
// board is a candidate. Nearer in too few would pass, so there a candidate is a walk from the goal.
// It passes if the way back along it is the first shortest route, of which each board has just one.

import { factorial, permutationOf } from "../permutations.js";
import { tooFewBoards } from "../sampling.js";
import { colourOf, neighboursIn, spell } from "../shape.js";
import { distanceFrom } from "./distance.js";
import { reachesGoal } from "./naming.js";
import { Walks } from "./walks.js";

/** @import { Random } from "../sampling.js" */
/** @import { Shape } from "../shape.js" */
/** @import { Search } from "./search.js" */

/**
 * The greatest distance that is drawn, by shape. Up to 10 cells it is the greatest that there is.
 * Above, fewer than about one board in a thousand is farther, and each other one takes a search.
 */
const REACH = new Map(
  Object.entries({
    "2x2": 6,
    "2x3": 21,
    "2x4": 36,
    "3x3": 31,
    "2x5": 55,
    "2x6": 66,
    "3x4": 46,
    "2x7": 90,
    "3x5": 70,
    "4x4": 68,
    "2x8": 116,
  }),
);

/** So few candidates are tried once each, and so may run out. */
const FEW_CANDIDATES = 2 ** 22;
/** Within reach, more candidates than that always hold this many boards. */
const MAX_COUNT = 100_000;
/** A walk is tested after every so many moves, since most fail early and short searches are cheap. */
const TESTED_EVERY = 12;

export class Levels {
  #search;
  #shape;
  #goalBlank;
  #neighbours;

  /**
   * @param {Search} search
   * @param {Shape} shape
   * @param {number} goalBlank
   */
  constructor(search, shape, goalBlank) {
    this.#search = search;
    this.#shape = shape;
    this.#goalBlank = goalBlank;
    this.#neighbours = neighboursIn(shape);
  }

  /**
   * Different boards, whose tiles are named as a search names them.
   * @param {number} count
   * @param {number | undefined} distance
   * @param {Random} random
   */
  draw(count, distance, random) {
    this.#checkLimits(count, distance);
    const { total, tryOut } = this.#candidates(distance);
    const numbers = total <= FEW_CANDIDATES ? random.shuffled(total) : random.endless(total);
    /** @type {Map<number, number[]>} */
    const drawn = new Map();
    for (const number of numbers) {
      if (drawn.size === count) break;
      const board = tryOut(number);
      if (board) drawn.set(number, board);
    }
    if (drawn.size < count) throw tooFewBoards(count, drawn.size, distance);
    return [...drawn.values()];
  }

  /**
   * @param {number} count
   * @param {number} [distance]
   */
  #checkLimits(count, distance = 0) {
    if (count > MAX_COUNT) {
      throw new RangeError(`pattern tables draw at most ${MAX_COUNT} boards at once, not ${count}`);
    }
    const [rows, columns] = [this.#shape.rows, this.#shape.columns].sort();
    const reach = REACH.get(spell({ rows, columns })) ?? 0;
    if (distance > reach) {
      throw new RangeError(
        `${spell(this.#shape)} boards at distance ${distance} are too rare to find, if there are any; choose at most ${reach}`,
      );
    }
  }

  /**
   * @param {number | undefined} distance
   * @returns {{ total: number, tryOut: (number: number) => number[] | undefined }}
   */
  #candidates(distance) {
    const total = factorial(this.#neighbours.length) / 2;
    if (distance === undefined) return { total, tryOut: (number) => this.#board(number) };
    const walks = new Walks(this.#neighbours, this.#goalBlank, distance);
    return walks.count < total
      ? { total: walks.count, tryOut: (number) => this.#tryWalk(walks.at(number)) }
      : { total, tryOut: (number) => this.#tryBoard(number, distance) };
  }

  /**
   * One of the boards that reach the goal.
   * @param {number} number
   */
  #board(number) {
    const cells = this.#neighbours.length;
    const rank = 2 * Math.floor(number / cells);
    // Ranks 2k and 2k+1 differ by one swap, so exactly one of them reaches the goal.
    const [even, odd] = [rank, rank + 1].map((rank) => {
      const tiles = permutationOf(rank, cells - 1).map((n) => (n < this.#goalBlank ? n : n + 1));
      tiles.splice(number % cells, 0, this.#goalBlank);
      return tiles;
    });
    return reachesGoal(even, this.#goalBlank, this.#shape) ? even : odd;
  }

  /**
   * @param {number} number
   * @param {number} distance
   */
  #tryBoard(number, distance) {
    const blank = number % this.#neighbours.length;
    const parity = colourOf(blank, this.#shape) ^ colourOf(this.#goalBlank, this.#shape);
    if (parity !== distance % 2) return undefined;
    const board = this.#board(number);
    const found = distanceFrom([{ search: this.#search, board }], distance);
    return found === distance ? board : undefined;
  }

  /** @param {number[]} walk The cells of the blank, from that of the goal on. */
  #tryWalk(walk) {
    const board = this.#neighbours.map((_, cell) => cell);
    for (let moves = 1; moves < walk.length; moves++) {
      board[walk[moves - 1]] = board[walk[moves]];
      board[walk[moves]] = this.#goalBlank;
      // Every tail of a first shortest route is one too.
      if (moves % TESTED_EVERY === 0 || moves === walk.length - 1) {
        const wayBack = walk.slice(0, moves).reverse();
        if (this.#search.route(board).join() !== wayBack.join()) return undefined;
      }
    }
    return board;
  }
}
