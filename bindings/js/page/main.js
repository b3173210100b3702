// Joins the game to the page.

import { Board, BoardError, Table } from "../tilebase.js";
import { BoardView, tileMotion } from "./board-view.js";
import { create, find } from "./dom.js";
import { Game, shuffled } from "./game.js";

/** @import { Option } from "./game.js" */

const PLAYBACK_STEP_MS = 320;

const startInput = find("start", HTMLInputElement);
const goalInput = find("goal", HTMLInputElement);
const playButton = find("play", HTMLButtonElement);
const undoButton = find("undo", HTMLButtonElement);
const restartButton = find("restart", HTMLButtonElement);
const element = (/** @type {string} */ id) => find(id, HTMLElement);

class Page {
  #table;
  #game;
  #boardView;
  #goalView;
  /** @type {number | undefined} The timer, while the solution plays. */
  #playback;

  /** @param {Table} table */
  constructor(table) {
    const goal = Board.standard(table.shape);
    const tileCount = goal.cells.length - 1;
    this.#table = table;
    this.#game = new Game(table, shuffled(table, goal), goal);
    this.#goalView = new BoardView(element("goal-board"), tileCount);
    this.#boardView = new BoardView(element("board"), tileCount, (tile) =>
      this.#slide(this.#game.options().find((option) => option.tile === tile)),
    );
  }

  open() {
    playButton.addEventListener("click", () => this.#togglePlayback());
    undoButton.addEventListener("click", () => this.#act(() => this.#game.undo()));
    restartButton.addEventListener("click", () => this.#act(() => this.#game.restart()));
    element("shuffle").addEventListener("click", () => {
      startInput.value = withRowBreaks(shuffled(this.#table, this.#game.goal));
      this.#readSetup();
    });
    element("standard").addEventListener("click", () => {
      // Without row breaks, the goal takes the shape of the start.
      goalInput.value = String(Board.standard(this.#game.goal)).replaceAll("/", "");
      if (this.#readSetup()) goalInput.value = withRowBreaks(this.#game.goal);
    });
    element("setup").addEventListener("input", () => this.#readSetup());
    element("setup").addEventListener("submit", (event) => {
      event.preventDefault();
      // Leaving the field hands the arrow keys back to the board.
      if (this.#readSetup()) for (const input of [startInput, goalInput]) input.blur();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));

    const { shape, metric } = this.#table;
    element("about").textContent =
      `${shape.rows}×${shape.columns} table · ${metric}-tile moves · every distance is one lookup`;
    element("multi-hint").hidden = metric !== "multi";
    startInput.value = withRowBreaks(this.#game.start);
    goalInput.value = withRowBreaks(this.#game.goal);
    this.#render();
    element("game").hidden = false;
  }

  /** Starts a game from the two fields, or says what is wrong with them. */
  #readSetup() {
    // Each board is read alone, so that an error can name its field.
    let input = startInput;
    startInput.ariaInvalid = goalInput.ariaInvalid = null;
    try {
      const start = this.#readBoard(input.value);
      input = goalInput;
      const game = new Game(this.#table, start, new Board(input.value, start));
      element("error").textContent = "";
      this.#act(() => {
        this.#game = game;
      });
      return true;
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      input.ariaInvalid = "true";
      element("error").textContent = `${input.labels?.[0].textContent}: ${error.message}`;
      return false;
    }
  }

  /**
   * Row breaks can turn the board the other way round. Without them it keeps its shape.
   * @param {string} text
   */
  #readBoard(text) {
    const { rows, columns } = this.#game.board;
    try {
      return new Board(text, { rows, columns });
    } catch (error) {
      try {
        return new Board(text, { rows: columns, columns: rows });
      } catch {
        throw error;
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (event.target instanceof HTMLInputElement || isShortcut || !event.key.startsWith("Arrow")) {
      return;
    }
    event.preventDefault();
    const line = this.#game.options().filter(({ move }) => tileMotion(move).key === event.key);
    this.#slide(line.at(event.shiftKey ? -1 : 0));
  }

  /** @param {Option | undefined} option */
  #slide(option) {
    if (option) this.#act(() => this.#game.play(option.move));
  }

  /**
   * Makes a change of the player's, which takes over from any playback.
   * @param {() => void} change
   */
  #act(change) {
    this.#stopPlayback();
    change();
    this.#render();
  }

  #togglePlayback() {
    if (this.#playback === undefined) {
      this.#playback = window.setInterval(() => this.#playBestMove(), PLAYBACK_STEP_MS);
      this.#playBestMove();
    } else {
      this.#stopPlayback();
      this.#render();
    }
  }

  #playBestMove() {
    const [move] = this.#table.bestMoves(this.#game.board, this.#game.goal);
    this.#game.play(move);
    if (this.#game.distance === 0) this.#stopPlayback();
    this.#render();
  }

  #stopPlayback() {
    window.clearInterval(this.#playback);
    this.#playback = undefined;
  }

  #render() {
    const game = this.#game;
    const { distance, movesMade } = game;
    const options = game.options();
    this.#boardView.show(game.board, options);
    this.#goalView.show(game.goal);

    element("game").classList.toggle("solved", distance === 0);
    element("game").classList.toggle("unreachable", distance < 0);
    element("distance").textContent = distance < 0 ? "∞" : String(distance);
    element("verdict").textContent = verdict(distance);
    element("tally").textContent =
      distance < 0
        ? "Swap any two tiles to make it solvable"
        : `${movesMade} played · ${game.movesWasted} wasted`;
    element("best-moves").replaceChildren(
      ...options.filter(({ best }) => best).map((option) => this.#moveButton(option)),
    );
    element("solution").replaceChildren(...game.solution().map((tile) => create("li", `${tile}`)));

    playButton.textContent = this.#playback === undefined ? "Play solution" : "Pause";
    playButton.disabled = distance <= 0;
    undoButton.disabled = restartButton.disabled = movesMade === 0;
  }

  /** @param {Option} option */
  #moveButton(option) {
    const { word, arrow } = tileMotion(option.move);
    const button = create("button", create("b", `${option.tile}`), ` ${word} ${arrow}`);
    button.addEventListener("click", () => this.#slide(option));
    return button;
  }
}

/** @param {number} distance */
function verdict(distance) {
  if (distance < 0) return "no path to the goal";
  if (distance === 0) return "solved";
  return distance === 1 ? "move to go" : "moves to go";
}

/** @param {Board} board */
function withRowBreaks({ cells, columns }) {
  const separator = (/** @type {number} */ cell) => (cell > 0 && cell % columns === 0 ? "/" : "");
  return cells.map((tile, cell) => separator(cell) + tile.toString(16)).join("");
}

try {
  const response = await fetch("table.tilebase");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  new Page(new Table(await response.arrayBuffer())).open();
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  element("about").textContent = `The table did not load: ${cause}`;
}
