// Draws a board. Each tile keeps its element, so that CSS can slide it.

import { create, onPress, setEnabled } from "./dom.js";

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

/**
 * The keys that play a move: an arrow slides one tile, and with Shift the whole line.
 * @param {Move} move
 * @param {Option[]} legal
 */
export function keysFor(move, legal) {
  const { arrow } = tileMotion(move);
  const line = legal.filter((option) => option.move[0] === move[0]);
  if (move === line[0].move) return arrow;
  return move === line.at(-1)?.move ? `⇧${arrow}` : "";
}

export class BoardView {
  #element;
  #onPress;
  /** @type {HTMLButtonElement[]} */
  #tiles = [];
  /** @type {Board | undefined} */
  #shown;

  /**
   * @param {HTMLElement} element The tray, which holds the tiles.
   * @param {(tile: number) => void} [onTilePress]
   */
  constructor(element, onTilePress) {
    this.#element = element;
    this.#onPress = onTilePress;
  }

  /**
   * @param {Board} board
   * @param {Option[]} options
   */
  show(board, options = []) {
    if (this.#tiles.length !== board.cells.length - 1) this.#makeTiles(board.cells.length - 1);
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
      button.dataset.distance = String(option?.distance ?? "");
      button.tabIndex = option ? 0 : -1;
      setEnabled(button, option !== undefined);
      button.setAttribute("aria-label", `Tile ${tile}, row ${row + 1}, column ${column + 1}`);
    }
    if (this.#onPress && board !== this.#shown) this.#follow(board);
    this.#shown = board;
  }

  /**
   * Scrolls a board that does not fit to its blank, around which the play is.
   * @param {Board} board
   */
  #follow({ rows, columns, cells }) {
    const frame = this.#element.parentElement;
    const blank = cells.indexOf(0);
    frame?.scrollTo(
      (frame.scrollWidth * ((blank % columns) + 0.5)) / columns - frame.clientWidth / 2,
      (frame.scrollHeight * (Math.floor(blank / columns) + 0.5)) / rows - frame.clientHeight / 2,
    );
  }

  /** @param {number} count */
  #makeTiles(count) {
    this.#tiles = Array.from({ length: count }, (_, index) => {
      const button = create("button", String(index + 1));
      button.className = "tile";
      onPress(button, () => this.#onPress?.(index + 1));
      return button;
    });
    this.#element.replaceChildren(...this.#tiles);
  }
}
