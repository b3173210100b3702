// Shows the distance, the best moves and the solution.

import { keysFor, tileMotion } from "./board-view.js";
import { create, find, setText } from "./dom.js";
import { isProven } from "./game.js";

/** @import { Game, Option } from "./game.js" */

/** A path on a large board has thousands of moves, which nobody reads. */
const MOST_LISTED = 100;

export class AnswerView {
  #distance = find("distance", HTMLElement);
  #verdict = find("verdict", HTMLElement);
  #tally = find("tally", HTMLElement);
  #proof = find("proof", HTMLElement);
  #bestTitle = find("best-title", HTMLElement);
  #bestMoves = find("best-moves", HTMLElement);
  #solution = find("solution", HTMLElement);
  #swap = find("swap", HTMLElement);
  #onMove;

  /** @param {(tile: number) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /** @param {Game} game */
  show(game) {
    const { route, movesWasted } = game;
    const played = `${game.moves.length} played`;
    const tally = movesWasted === undefined ? played : `${played} · ${movesWasted} wasted`;
    const path = route?.path ?? [];
    const isEstimate = !!route && !isProven(route);
    if (route === undefined) {
      this.#showScore("", "No hint yet", tally);
    } else if (route === null) {
      this.#showScore("∞", "no path to the goal", tally);
      setText(this.#swap, `Swap ${game.tilesToSwap.join(" and ")}`);
    } else if (isEstimate) {
      const bounds = `Shortest: ${route.lower}–${path.length} moves`;
      this.#showScore(String(path.length), "moves, not proven", tally, bounds);
    } else {
      const verdict = ["solved", "move to go"][path.length] ?? "moves to go";
      this.#showScore(String(path.length), verdict, tally, `Proven by ${game.oracle.method}`);
    }
    setText(this.#bestTitle, isEstimate ? "Hint" : "Best moves");
    this.#showBestMoves(game.options());
    const tiles = game.board.tilesOf(path.slice(0, MOST_LISTED)).map(String);
    this.#showSolution(path.length > MOST_LISTED ? [...tiles, "…"] : tiles);
  }

  /**
   * Shows why there is no answer.
   * @param {string} reason
   * @param {string} advice
   */
  showNone(reason, advice) {
    this.#showScore("", reason, advice);
    this.#showBestMoves([]);
    this.#showSolution([]);
  }

  /**
   * @param {string} distance
   * @param {string} verdict
   * @param {string} tally
   * @param {string} proof
   */
  #showScore(distance, verdict, tally, proof = "") {
    setText(this.#proof, proof);
    setText(this.#distance, distance);
    setText(this.#verdict, verdict);
    setText(this.#tally, tally);
  }

  /**
   * Buttons are reused, since a new one would lose the focus and a click that had begun.
   * @param {Option[]} legal
   */
  #showBestMoves(legal) {
    const options = legal.filter(({ best }) => best);
    const group = this.#bestMoves;
    const hadFocus = group.contains(document.activeElement);
    const buttons = [...group.querySelectorAll("button")];
    for (const button of buttons.splice(options.length)) button.remove();
    while (buttons.length < options.length) buttons.push(group.appendChild(this.#newButton()));

    for (const [index, { move, tile }] of options.entries()) {
      const { word } = tileMotion(move);
      const keys = keysFor(move, legal);
      const button = buttons[index];
      button.value = String(tile);
      button.replaceChildren(create("b", `${tile}`), " ", create("span", `${word} `), keys);
      button.setAttribute("aria-label", `${tile} ${word}`);
    }
    if (hadFocus && !buttons.some((button) => button === document.activeElement)) {
      (buttons[0] ?? group).focus({ preventScroll: true });
    }
  }

  #newButton() {
    const button = create("button");
    button.className = "best-move";
    button.addEventListener("click", () => this.#onMove(Number(button.value)));
    return button;
  }

  /** @param {string[]} tiles */
  #showSolution(tiles) {
    this.#solution.replaceChildren(...tiles.map((tile) => create("li", tile)));
  }
}
