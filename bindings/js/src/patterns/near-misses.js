// The dead ends of a round that came nearest to the goal. With two more moves, one of them often
// gets there, long before a search from the start would.

import { MAX_MOVES } from "./group.js";

/** @typedef {{ low: number, high: number, left: number, spare: number }} NearMiss */

/** Resuming has a price, so only one dead end in so many is worth it. */
const RESUMED_ONE_IN = 40;
const KEPT_AT_EACH_DEPTH = 128;

export class NearMisses {
  /** @type {NearMiss[]} */
  #kept = [];
  #counts = new Int32Array(MAX_MOVES);

  /**
   * @param {number} low
   * @param {number} high
   * @param {number} left The moves that were too few.
   * @param {number} spare
   */
  add(low, high, left, spare) {
    if (this.#counts[left]++ < KEPT_AT_EACH_DEPTH) this.#kept.push({ low, high, left, spare });
  }

  /** The number of dead ends, kept or not. */
  get count() {
    return this.#counts.reduce((sum, count) => sum + count);
  }

  /** Gives the nearest first, and forgets them all. */
  take() {
    const nearest = this.#kept
      .sort((a, b) => a.left - b.left)
      .slice(0, this.count / RESUMED_ONE_IN);
    this.#kept = [];
    this.#counts.fill(0);
    return nearest;
  }
}
