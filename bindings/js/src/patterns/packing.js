// A board in two 32-bit halves, low and high, with four bits a cell.

/** @param {readonly number[]} board */
export function pack(board) {
  return [0, 1].map((half) =>
    board.reduce((bits, tile, cell) => bits | inHalf(half, tile, cell), 0),
  );
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} length
 */
export function unpack(low, high, length) {
  return Array.from({ length }, (_, cell) => ((cell < 8 ? low : high) >> (4 * (cell & 7))) & 15);
}

/**
 * Four bits at a cell's place in one half, or nothing if the cell is in the other.
 * @param {number} half
 * @param {number} bits
 * @param {number} cell
 */
export function inHalf(half, bits, cell) {
  return (bits << (4 * (cell & 7))) & -((cell >> 3) ^ half ^ 1);
}
