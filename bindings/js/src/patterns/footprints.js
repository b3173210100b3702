// Numbers the footprints: a set of occupied cells, with one region of the cells that it leaves.

import { MAX_SMALL_CELLS, neighboursIn } from "../shape.js";
import { has, lowestOf, regionOf, sizeOf } from "./cell-sets.js";

/** @import { Shape } from "../shape.js" */

/** The number of each byte among those with as many bits. */
const LOW_NUMBERS = (() => {
  const counts = new Uint8Array(9);
  return Uint8Array.from({ length: 256 }, (_, byte) => counts[sizeOf(byte)]++);
})();

/** The footprints of one shape and one number of tiles. */
export class Footprints {
  /** For each high byte of a set, the number of the first set that has it. */
  #highNumbers = new Uint16Array(256);
  /**
   * At a set's {@link rowOf} plus a cell: for an occupied cell, how many occupied ones come before
   * it, and for a free one, the number of the footprint whose region it is in.
   * @readonly
   */
  places;
  count = 0;

  /**
   * @param {Shape} shape
   * @param {number} size
   */
  constructor(shape, size) {
    /** @readonly */
    this.shape = shape;
    /** @readonly */
    this.neighbours = neighboursIn(shape);
    const sets = [];
    for (let set = 0; set < 1 << this.neighbours.length; set++) {
      if ((set & 255) === 0) this.#highNumbers[set >> 8] = sets.length;
      if (sizeOf(set) === size) sets.push(set);
    }
    this.places = new Uint16Array(sets.length * MAX_SMALL_CELLS);
    for (const set of sets) this.#number(set);
  }

  /**
   * Rows lie back to back, so that a search finds them in the processor's cache.
   * @param {number} set
   */
  rowOf(set) {
    return (this.#highNumbers[set >> 8] + LOW_NUMBERS[set & 255]) * MAX_SMALL_CELLS;
  }

  /** @param {number} set */
  #number(set) {
    const row = this.rowOf(set);
    let numbered = set;
    for (let cell = 0, earlier = 0; cell < this.neighbours.length; cell++) {
      if (has(set, cell)) this.places[row + cell] = earlier++;
      if (has(numbered, cell)) continue;
      const region = regionOf(cell, set, this.neighbours);
      for (let rest = region; rest !== 0; rest &= rest - 1) {
        this.places[row + lowestOf(rest)] = this.count;
      }
      numbered |= region;
      this.count++;
    }
  }
}
