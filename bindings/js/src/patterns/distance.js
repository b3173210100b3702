// A distance is the same from either end, but one end is often much cheaper to search from.

import { NearMisses } from "./near-misses.js";

/** @import { Search } from "./search.js" */

/** A round with so many dead ends shows which end will be cheaper in later rounds. */
const TELLING_ROUND = 200;

/**
 * The fewest moves, unless they are more than `limit`.
 * @param {{ search: Search, board: readonly number[] }[]} ends One, or both of a pair.
 * @param {number} [limit]
 */
export function distanceFrom(ends, limit = Infinity) {
  let rivals = ends.map((end) => ({ ...end, misses: new NearMisses() }));
  const bound = Math.max(...ends.map(({ search, board }) => search.bound(board)));
  for (let moves = bound; moves <= limit; moves += 2) {
    if (rivals.some(({ search, board, misses }) => search.round(board, moves, misses)))
      return moves;
    const costs = rivals.map(({ misses }) => misses.count);
    if (Math.max(...costs) >= TELLING_ROUND) rivals = [rivals[costs.indexOf(Math.min(...costs))]];
  }
  return undefined;
}
