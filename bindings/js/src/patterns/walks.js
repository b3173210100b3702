/** Numbers the blank's walks of one length from one cell, which never take a step straight back. */
export class Walks {
  #neighbours;
  #start;
  /** @type {number[][][]} By the steps to go, the cell and the cell before, how many ways go on. */
  #ways;

  /**
   * @param {number[][]} neighbours
   * @param {number} start
   * @param {number} length
   */
  constructor(neighbours, start, length) {
    /** @type {(count: (cell: number, previous: number) => number) => number[][]} */
    const tabulate = (count) =>
      neighbours.map((_, cell) => neighbours.map((_, previous) => count(cell, previous)));
    const ways = [tabulate(() => 1)];
    for (let steps = 0; steps < length; steps++) {
      ways.push(
        tabulate((cell, previous) =>
          neighbours[cell]
            .filter((next) => next !== previous)
            .reduce((sum, next) => sum + ways[steps][next][cell], 0),
        ),
      );
    }
    this.#neighbours = neighbours;
    this.#start = start;
    this.#ways = ways;
    /**
     * Exact up to 2^53.
     * @readonly
     */
    this.count = ways[length][start][start];
  }

  /**
   * The cells of a walk, the start included.
   * @param {number} number
   */
  at(number) {
    const walk = [this.#start];
    for (let steps = this.#ways.length - 2; steps >= 0; steps--) {
      const [cell, previous] = [walk[walk.length - 1], walk.at(-2)];
      for (const next of this.#neighbours[cell].filter((next) => next !== previous)) {
        const ways = this.#ways[steps][next][cell];
        if (number < ways) {
          walk.push(next);
          break;
        }
        number -= ways;
      }
    }
    return walk;
  }
}
