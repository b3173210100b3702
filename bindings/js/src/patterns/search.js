// IDA* (Korf, 1985), bounded by the greatest sum of any split.

import { damaged } from "../errors.js";
import { neighboursIn } from "../shape.js";
import { lowestOf } from "./cell-sets.js";
import { MAX_MOVES } from "./group.js";
import { inHalf, pack, unpack } from "./packing.js";

/** @import { Shape } from "../shape.js" */
/** @import { DeadEnds } from "./dead-ends.js" */
/** @import { Group } from "./group.js" */
/** @import { NearMiss, NearMisses } from "./near-misses.js" */

const NOWHERE = -1;

// A sum has the parity of the distance, so a split has an even number of moves to spare, and each
// slide that raises its sum uses up two. The spare pairs of the four splits are the four bytes of
// one integer. They are fewer than 128.
const LOW_BITS = 0x01010101;
const HIGH_BITS = LOW_BITS << 7;

/**
 * Finds ways to the goals that have one shape, and their blank in one cell.
 *
 * A board names each tile, and the blank, by its cell in the goal, which it must be able to reach.
 * A route lists the cells that the blank goes to. Neighbours are in the order of their moves'
 * letters, so the first route found is the lexicographically first.
 */
export class Search {
  #goalBlank;
  #goalKind;
  #neighbours;
  #splits;
  /** A 1 in the byte of each split. */
  #allSplits;
  /** @type {Group[][]} For each tile, its group in each split. */
  #groupsOf;
  #deadEnds;

  /** @type {NearMisses | undefined} */
  #nearMisses;
  #tiles;
  /** The route so far, by the number of moves that were left. */
  #trail = new Uint8Array(MAX_MOVES);

  /**
   * @param {Shape} shape
   * @param {number} goalBlank
   * @param {Group[][]} splits
   * @param {DeadEnds} deadEnds
   */
  constructor(shape, goalBlank, splits, deadEnds) {
    this.#goalBlank = goalBlank;
    this.#goalKind = (shape.columns << 8) | goalBlank;
    this.#neighbours = neighboursIn(shape);
    this.#splits = splits;
    this.#allSplits = splits.reduce((bits, _, split) => bits | (1 << (8 * split)), 0);
    this.#groupsOf = this.#neighbours.map((_, tile) =>
      splits.flat().filter((group) => group.holds(tile)),
    );
    this.#deadEnds = deadEnds;
    this.#tiles = new Uint8Array(this.#neighbours.length);
  }

  /**
   * A lower bound on the distance, with the same parity.
   * @param {readonly number[]} board
   */
  bound(board) {
    return Math.max(...this.#sums(board));
  }

  /**
   * Whether a board that is known to be no nearer is so many moves from the goal.
   * @param {readonly number[]} board
   * @param {number} moves
   * @param {NearMisses} nearMisses Those of the last round, which this one replaces.
   */
  round(board, moves, nearMisses) {
    // Two more moves are one more spare pair in every split.
    const resume = (/** @type {NearMiss} */ { low, high, left, spare }) =>
      this.#arrives(unpack(low, high, board.length), left + 2, spare + this.#allSplits, nearMisses);
    return (
      nearMisses.take().some(resume) ||
      this.#arrives(board, moves, spareOf(this.#sums(board), moves), nearMisses)
    );
  }

  /**
   * The first of the shortest routes.
   * @param {readonly number[]} board
   */
  route(board) {
    const sums = this.#sums(board);
    let moves = Math.max(...sums);
    while (!this.#arrives(board, moves, spareOf(sums, moves))) moves += 2;
    return Array.from(this.#trail.subarray(0, moves)).reverse();
  }

  /**
   * The first cell of every shortest route.
   * @param {readonly number[]} board
   */
  firstSteps(board) {
    const route = this.route(board);
    if (route.length === 0) return [];
    const blank = board.indexOf(this.#goalBlank);
    const steps = this.#neighbours[blank];
    const others = steps.slice(steps.indexOf(route[0]) + 1).filter((cell) => {
      const next = [...board];
      [next[blank], next[cell]] = [board[cell], board[blank]];
      const [sums, moves] = [this.#sums(next), route.length - 1];
      return (
        Math.max(...sums) <= moves &&
        this.#arrives(next, moves, spareOf(sums, moves), undefined, blank)
      );
    });
    return [route[0], ...others];
  }

  /**
   * Sets up a board, and gives the cell of its blank.
   * @param {readonly number[]} board
   */
  #place(board) {
    const blank = board.indexOf(this.#goalBlank);
    this.#tiles.set(board);
    for (const groups of this.#splits) {
      for (const group of groups) group.place(this.#tiles, blank);
    }
    return blank;
  }

  /**
   * The sum of each split.
   * @param {readonly number[]} board
   */
  #sums(board) {
    const blank = this.#place(board);
    return this.#splits.map((groups) =>
      groups.reduce((sum, group) => sum + group.distance(blank), 0),
    );
  }

  /**
   * Whether a board is so many moves from the goal. It must be known to be no nearer: only then is
   * a step back never of use, and a dead end one from every side.
   * @param {readonly number[]} board
   * @param {number} moves
   * @param {number} spare
   * @param {NearMisses} [nearMisses]
   * @param {number} [previous] A cell that no such route starts with.
   */
  #arrives(board, moves, spare, nearMisses, previous = NOWHERE) {
    if (moves >= MAX_MOVES) throw damaged("the pattern tables lead to no goal");
    const [low, high] = pack(board);
    this.#nearMisses = nearMisses;
    return this.#descend(this.#place(board), previous, moves, spare, low, high);
  }

  /**
   * Leaves the board as it was, unless it finds the goal.
   * @param {number} blank
   * @param {number} previous
   * @param {number} left The moves that remain, which no split's sum exceeds.
   * @param {number} spare
   * @param {number} low
   * @param {number} high
   * @returns {boolean}
   */
  #descend(blank, previous, left, spare, low, high) {
    if (left === 0) return this.#confirmArrival();
    const tiles = this.#tiles;
    const neighbours = this.#neighbours[blank];
    // Only a split with nothing to spare can rule out a slide.
    const tight = (~((spare | HIGH_BITS) - LOW_BITS) >> 7) & this.#allSplits;

    for (let i = 0; i < neighbours.length; i++) {
      const cell = neighbours[i];
      if (cell === previous) continue;
      const tile = tiles[cell];
      const groups = this.#groupsOf[tile];
      if (anyRises(tight, groups, cell, blank)) continue;

      const swap = tile ^ this.#goalBlank;
      const nextLow = low ^ inHalf(0, swap, cell) ^ inHalf(0, swap, blank);
      const nextHigh = high ^ inHalf(1, swap, cell) ^ inHalf(1, swap, blank);
      if (this.#deadEnds.has(nextLow, nextHigh, this.#goalKind, left - 1)) continue;

      const used = rises(tight ^ this.#allSplits, groups, cell, blank);
      for (let split = 0; split < groups.length; split++) groups[split].advance();
      tiles[blank] = tile;
      tiles[cell] = this.#goalBlank;
      this.#trail[left - 1] = cell;
      if (this.#descend(cell, blank, left - 1, (spare - used) | 0, nextLow, nextHigh)) return true;

      tiles[cell] = tile;
      tiles[blank] = this.#goalBlank;
      for (let split = 0; split < groups.length; split++) groups[split].retreat();
    }
    this.#deadEnds.add(low, high, this.#goalKind, left);
    this.#nearMisses?.add(low, high, left, spare);
    return false;
  }

  #confirmArrival() {
    if (this.#tiles.every((tile, cell) => tile === cell)) return true;
    throw damaged("the pattern tables put a board at the goal that is not");
  }
}

/**
 * @param {number[]} sums
 * @param {number} moves
 */
function spareOf(sums, moves) {
  return sums.reduce((bytes, sum, split) => bytes | (((moves - sum) / 2) << (8 * split)), 0);
}

/**
 * Tries a slide in some splits, until it raises the sum of one.
 * @param {number} splits A 1 in the byte of each.
 * @param {Group[]} groups
 * @param {number} from
 * @param {number} to
 */
function anyRises(splits, groups, from, to) {
  for (let rest = splits; rest !== 0; rest &= rest - 1) {
    if (groups[lowestOf(rest) >> 3].trySlide(from, to) > 0) return true;
  }
  return false;
}

/**
 * Tries a slide in some splits, and gives a 1 in the byte of each whose sum it raises.
 * @param {number} splits A 1 in the byte of each.
 * @param {Group[]} groups
 * @param {number} from
 * @param {number} to
 */
function rises(splits, groups, from, to) {
  let bytes = 0;
  for (let rest = splits; rest !== 0; rest &= rest - 1) {
    const split = lowestOf(rest) >> 3;
    bytes |= ((groups[split].trySlide(from, to) + 1) >> 1) << (8 * split);
  }
  return bytes;
}
