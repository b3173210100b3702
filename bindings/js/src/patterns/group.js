// Follows one group of tiles through its table, as a search slides them.

import { damaged } from "../errors.js";
import { colourOf, MAX_SMALL_CELLS } from "../shape.js";
import { has, lowestOf, sizeOf } from "./cell-sets.js";
import { at, reorderings } from "./reorderings.js";

/** @import { PatternTable } from "./file.js" */

/** No sound table has a greater distance. */
const MAX_DISTANCE = 85;
/** No two boards of any shape are so far apart. */
export const MAX_MOVES = 255;

// The fields of a state.
const OCCUPIED = 0;
/** The footprints' row for the occupied cells. */
const ROW = 1;
const RANK = 2;
/** The fewest moves of these tiles that bring them home, modulo 4: enough to tell up from down. */
const DISTANCE = 3;
const STATE_SIZE = 4;

export class Group {
  #table;
  #rows;
  #rowSize;
  #footprints;
  #places;
  #reorderings;
  #cellOf;

  /** The state after each slide so far, and then that of the slide last tried. */
  #states = new Int32Array((MAX_MOVES + 1) * STATE_SIZE);
  #now = 0;
  /** While a board is placed, the home of the tile in each cell. */
  #homes = new Uint8Array(MAX_SMALL_CELLS);

  /**
   * @param {PatternTable} table
   * @param {number[]} cellOf The table's cell for each of the board.
   */
  constructor(table, cellOf) {
    this.#table = table;
    this.#rows = table.rows;
    this.#rowSize = table.rowSize;
    this.#footprints = table.footprints;
    this.#places = table.footprints.places;
    this.#reorderings = reorderings(sizeOf(table.home));
    this.#cellOf = Uint8Array.from(cellOf);
  }

  /** @param {number} tile Named, as everywhere in a search, by its cell in the goal. */
  holds(tile) {
    return has(this.#table.home, this.#cellOf[tile]);
  }

  /**
   * Starts from a board.
   * @param {Uint8Array} tiles
   * @param {number} blank
   */
  place(tiles, blank) {
    const homes = this.#homes;
    let [occupied, parity] = [0, 0];
    for (let cell = 0; cell < tiles.length; cell++) {
      if (!this.holds(tiles[cell])) continue;
      const [here, home] = [this.#cellOf[cell], this.#cellOf[tiles[cell]]];
      homes[here] = home;
      occupied |= 1 << here;
      parity ^= colourOf(here, this.#footprints.shape) ^ colourOf(home, this.#footprints.shape);
    }
    let [rank, unread] = [0, this.#table.home];
    for (let rest = occupied; rest !== 0; rest &= rest - 1) {
      const home = 1 << homes[lowestOf(rest)];
      rank = rank * sizeOf(unread) + sizeOf(unread & (home - 1));
      unread ^= home;
    }
    const row = this.#footprints.rowOf(occupied);
    this.#now = 0;
    this.#states[OCCUPIED] = occupied;
    this.#states[ROW] = row;
    this.#states[RANK] = rank;
    this.#states[DISTANCE] = 2 * this.#entry(row, rank, this.#cellOf[blank]) + parity;
  }

  /**
   * The distance of the board that was placed.
   * @param {number} blank
   */
  distance(blank) {
    const moves = this.#movesHome(this.#cellOf[blank]);
    this.#now = 0;
    return moves;
  }

  /**
   * The change in the distance, 1 or -1, if one of the tiles slid.
   * @param {number} from
   * @param {number} to
   */
  trySlide(from, to) {
    return this.#try(this.#cellOf[from], this.#cellOf[to]);
  }

  /** Makes the slide that was tried last. */
  advance() {
    this.#now += STATE_SIZE;
  }

  retreat() {
    this.#now -= STATE_SIZE;
  }

  /**
   * Makes slides that go down until the tiles are home, and counts them.
   * @param {number} blank
   */
  #movesHome(blank) {
    const { home, homeRegion } = this.#table;
    for (let moves = 0; moves <= MAX_DISTANCE && blank >= 0; moves++) {
      const inPlace =
        this.#states[this.#now + OCCUPIED] === home && this.#states[this.#now + RANK] === 0;
      if (inPlace && has(homeRegion, blank)) return moves;
      blank = this.#slideDown(blank);
    }
    throw damaged("a pattern table does not lead home");
  }

  /**
   * Gives the cell that the tile left, or -1 if no slide goes down.
   * @param {number} blank
   */
  #slideDown(blank) {
    const occupied = this.#states[this.#now + OCCUPIED];
    const row = this.#states[this.#now + ROW];
    const footprint = this.#places[row + blank];
    for (let rest = occupied; rest !== 0; rest &= rest - 1) {
      const from = lowestOf(rest);
      for (const to of this.#footprints.neighbours[from]) {
        const isInRegion = !has(occupied, to) && this.#places[row + to] === footprint;
        if (isInRegion && this.#try(from, to) < 0) {
          this.advance();
          return from;
        }
      }
    }
    return -1;
  }

  /**
   * @param {number} from In the table's cells.
   * @param {number} to
   */
  #try(from, to) {
    const states = this.#states;
    const now = this.#now;
    const occupied = states[now + OCCUPIED] ^ (1 << from) ^ (1 << to);
    const row = this.#footprints.rowOf(occupied);
    const oldPlace = this.#places[states[now + ROW] + from];
    const newPlace = this.#places[row + to];
    const rank = this.#reorderings[at(states[now + RANK], oldPlace, newPlace)];
    const distance = states[now + DISTANCE];
    const fell = (this.#entry(row, rank, from) ^ ((distance + 1) >> 1)) & 1;
    const change = 1 - 2 * fell;

    states[now + STATE_SIZE + OCCUPIED] = occupied;
    states[now + STATE_SIZE + ROW] = row;
    states[now + STATE_SIZE + RANK] = rank;
    states[now + STATE_SIZE + DISTANCE] = (distance + change) & 3;
    return change;
  }

  /**
   * @param {number} row Of the footprints.
   * @param {number} rank
   * @param {number} blank
   */
  #entry(row, rank, blank) {
    const footprint = this.#places[row + blank];
    return (this.#rows[Math.imul(rank, this.#rowSize) + (footprint >> 3)] >> (footprint & 7)) & 1;
  }
}
