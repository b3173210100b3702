// What every way of drawing levels shares.

import { quote } from "./errors.js";

/** @import { BoardLike } from "./board.js" */

/**
 * @typedef {object} SampleOptions
 * @property {number} [distance] The exact distance of every board. By default, any.
 * @property {BoardLike} [goal] A board or a goal's name. By default, the standard goal.
 * @property {number | bigint} [seed] An integer, which makes the draw repeatable.
 */

/**
 * @param {number} count
 * @param {SampleOptions} options
 */
export function checkSampleOptions(count, { distance = 0, seed = 0 }) {
  for (const [name, value] of Object.entries({ "number of boards": count, distance })) {
    if (!Number.isSafeInteger(value) || value < 0) {
      throw new RangeError(`the ${name} must be a whole number, not ${describe(value)}`);
    }
  }
  if (typeof seed !== "bigint" && !Number.isInteger(seed)) {
    throw new RangeError(`the seed must be an integer, not ${describe(seed)}`);
  }
}

/** @param {unknown} value */
function describe(value) {
  return typeof value === "number" ? value : `the ${typeof value} ${quote(value)}`;
}

/**
 * @param {number} wanted
 * @param {number} available
 * @param {number | undefined} distance
 */
export function tooFewBoards(wanted, available, distance) {
  if (available === 0) return new RangeError(`no board is at distance ${distance} from this goal`);
  const where = distance === undefined ? "reach this goal" : `are at distance ${distance}`;
  return new RangeError(`cannot draw ${wanted} different boards: only ${available} ${where}`);
}

/** Steele, Lea and Flood's SplitMix64. Changing it would change every seed's levels. */
export class Random {
  #state;

  /** @param {number | bigint} [seed] */
  constructor(seed = Math.floor(Math.random() * 2 ** 53)) {
    this.#state = BigInt(seed);
  }

  /**
   * An integer from 0 to `bound` - 1, each as likely as any other.
   * @param {number} bound At most 2^53.
   */
  below(bound) {
    const unbiased = 2 ** 53 - (2 ** 53 % bound);
    for (;;) {
      const value = this.#next53Bits();
      if (value < unbiased) return value % bound;
    }
  }

  /**
   * Integers below `bound`, which may repeat.
   * @param {number} bound
   */
  *endless(bound) {
    for (;;) yield this.below(bound);
  }

  /**
   * Every integer below `bound` once: a Fisher-Yates shuffle that stores only what it has changed.
   * @param {number} bound
   */
  *shuffled(bound) {
    /** @type {Map<number, number>} */
    const swapped = new Map();
    for (let place = 0; place < bound; place++) {
      const other = place + this.below(bound - place);
      yield swapped.get(other) ?? other;
      swapped.set(other, swapped.get(place) ?? place);
    }
  }

  #next53Bits() {
    this.#state = BigInt.asUintN(64, this.#state + 0x9e3779b97f4a7c15n);
    let bits = this.#state;
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return Number((bits ^ (bits >> 31n)) >> 11n);
  }
}
