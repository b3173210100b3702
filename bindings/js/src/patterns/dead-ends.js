// Remembers boards that a search has proven too far from their goal. Newer ones push out older.

const SLOT_BITS = 18;

export class DeadEnds {
  /** Four numbers a slot: the two halves of a board, its kind of goal, and the moves that failed. */
  #slots = new Int32Array(4 << SLOT_BITS);

  /**
   * Whether the board is known to need more than so many moves.
   * @param {number} low Four bits for each of the first eight cells.
   * @param {number} high The same for the others.
   * @param {number} goal
   * @param {number} moves
   */
  has(low, high, goal, moves) {
    const slots = this.#slots;
    const slot = slotOf(low, high);
    return (
      slots[slot] === low &&
      slots[slot + 1] === high &&
      slots[slot + 2] === goal &&
      slots[slot + 3] >= moves
    );
  }

  /**
   * @param {number} low
   * @param {number} high
   * @param {number} goal
   * @param {number} moves
   */
  add(low, high, goal, moves) {
    const slots = this.#slots;
    const slot = slotOf(low, high);
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = goal;
    slots[slot + 3] = moves;
  }
}

/**
 * @param {number} low
 * @param {number} high
 */
function slotOf(low, high) {
  const hash = Math.imul(low, 0x9e3779b1) + Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  return (hash >>> (32 - SLOT_BITS)) << 2;
}
