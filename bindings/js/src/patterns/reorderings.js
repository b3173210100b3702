// What a move does to the rank of the order in which a group's tiles are read.

import { factorial, permutationOf, rankOf } from "../permutations.js";

/** @type {Map<number, Uint16Array>} */
const BY_SIZE = new Map();

/**
 * @param {number} rank
 * @param {number} from
 * @param {number} to
 */
export function at(rank, from, to) {
  return (rank << 6) | (from << 3) | to;
}

/**
 * In the place that {@link at} gives: the rank once the tile that was read at `from` is read at
 * `to`, and the others keep their order.
 * @param {number} size The number of tiles, at most 8.
 */
export function reorderings(size) {
  const table = BY_SIZE.get(size) ?? tabulate(size);
  BY_SIZE.set(size, table);
  return table;
}

/** @param {number} size */
function tabulate(size) {
  const count = factorial(size);
  const table = new Uint16Array(at(count, 0, 0));

  for (let rank = 0; rank < count; rank++) {
    const order = permutationOf(rank, size);
    for (let place = 0; place < size; place++) table[at(rank, place, place)] = rank;
    for (let place = 1; place < size; place++) {
      const swapped = [...order];
      [swapped[place - 1], swapped[place]] = [order[place], order[place - 1]];
      table[at(rank, place - 1, place)] = table[at(rank, place, place - 1)] = rankOf(swapped);
    }
  }
  // Going farther is going one place less far, and then swapping with a neighbour.
  for (let span = 2; span < size; span++) {
    for (let rank = 0; rank < count; rank++) {
      for (let low = 0, high = span; high < size; low++, high++) {
        table[at(rank, low, high)] = table[at(table[at(rank, low, high - 1)], high - 1, high)];
        table[at(rank, high, low)] = table[at(table[at(rank, high, low + 1)], low + 1, low)];
      }
    }
  }
  return table;
}
