// A set of cells is a number, with a bit for each.

/**
 * @param {number} set
 * @param {number} cell
 */
export function has(set, cell) {
  return ((set >> cell) & 1) === 1;
}

/** @param {number} set */
export function sizeOf(set) {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** @param {number} set */
export function lowestOf(set) {
  return 31 - Math.clz32(set & -set);
}

/**
 * The free cells that the blank can reach from one of them.
 * @param {number} cell
 * @param {number} occupied
 * @param {number[][]} neighbours
 * @returns {number}
 */
export function regionOf(cell, occupied, neighbours) {
  let region = 1 << cell;
  for (const next of neighbours[cell]) {
    if (!has(occupied | region, next)) region |= regionOf(next, occupied | region, neighbours);
  }
  return region;
}
