// Draws a board. Each tile keeps its element, so that CSS can slide it.

import { create } from "./dom.js";

/** @import { Board, Move } from "../tilebase.js" */
/** @import { Option } from "./game.js" */

/** By the blank's letter, where the tiles go: the other way. */
const TILE_MOTIONS = new Map([
  ["d", { word: "up", arrow: "↑", key: "ArrowUp" }],
  ["l", { word: "right", arrow: "→", key: "ArrowRight" }],
  ["r", { word: "left", arrow: "←", key: "ArrowLeft" }],
  ["u", { word: "down", arrow: "↓", key: "ArrowDown" }],
]);

/** @param {Move} move */
export function tileMotion(move) {
  const motion = TILE_MOTIONS.get(move[0]);
  if (!motion) throw new Error(`${move} is not a move`);
  return motion;
}

export class BoardView {
  #element;
  #tiles;

  /**
   * @param {HTMLElement} element
   * @param {number} tileCount
   * @param {(tile: number) => void} [onClick]
   */
  constructor(element, tileCount, onClick) {
    this.#element = element;
    this.#tiles = Array.from({ length: tileCount }, (_, index) => {
      const button = create("button", String(index + 1));
      button.className = "tile";
      button.addEventListener("click", () => onClick?.(index + 1));
      return button;
    });
    element.replaceChildren(...this.#tiles);
  }

  /**
   * @param {Board} board
   * @param {Option[]} options
   */
  show(board, options = []) {
    this.#element.style.setProperty("--rows", String(board.rows));
    this.#element.style.setProperty("--columns", String(board.columns));
    for (const [index, button] of this.#tiles.entries()) {
      const tile = index + 1;
      const cell = board.cells.indexOf(tile);
      const [row, column] = [Math.floor(cell / board.columns), cell % board.columns];
      const option = options.find((option) => option.tile === tile);
      button.style.setProperty("--row", String(row));
      button.style.setProperty("--column", String(column));
      button.classList.toggle("best", option?.best ?? false);
      button.dataset.distance = option && option.distance >= 0 ? String(option.distance) : "";
      button.disabled = !option;
      button.ariaLabel = `Tile ${tile}, row ${row + 1}, column ${column + 1}`;
    }
  }
}
