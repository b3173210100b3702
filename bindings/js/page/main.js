// Joins the game to the page.

import { Board, BoardError } from "../tilebase.js";
import { readAddress, writeAddress } from "./address.js";
import { AnswerView } from "./answer-view.js";
import { nameOf, spellShape } from "./board-text.js";
import { BoardView, tileMotion } from "./board-view.js";
import { find, onPress, setEnabled, setText } from "./dom.js";
import { Game } from "./game.js";
import { findOracles, oracleFor } from "./oracles.js";
import { SetupForm } from "./setup-form.js";
import { Toolbar } from "./toolbar.js";

/** @import { Oracle } from "./oracles.js" */
/** @import { Puzzle } from "./setup-form.js" */

const PLAYBACK_STEP_MS = 320;

const element = (/** @type {string} */ id) => find(id, HTMLElement);
const playButton = find("play", HTMLButtonElement);
const undoButton = find("undo", HTMLButtonElement);
const restartButton = find("restart", HTMLButtonElement);

class Page {
  #oracles;
  #game;
  #toolbar;
  #setup;
  #boardView = new BoardView(element("board"), (tile) => this.#slide(tile));
  #answerView = new AnswerView((tile) => this.#slide(tile));
  /** The work on the board or the shuffle in hand. Any change aborts it. */
  #work = new AbortController();
  /** @type {"studying" | "shuffling" | "idle"} */
  #activity = "idle";
  /** @type {number | undefined} The timer, while the solution plays. */
  #playback;
  /** Whether the puzzle came from typing that still goes on, which makes one step for Back. */
  #isDraft = false;

  /** @param {Oracle[]} oracles */
  constructor(oracles) {
    const goal = Board.standard(oracles[0].shape);
    this.#oracles = oracles;
    this.#game = new Game(oracles[0], goal, goal);
    this.#toolbar = new Toolbar(oracles, {
      onShuffle: () => this.#shuffle(this.#setup.goal ?? this.#game.goal, "pushState"),
      onSize: ({ shape }) =>
        this.#shuffle(Board.goal(nameOf(this.#game.goal) ?? "standard", shape), "pushState"),
    });
    this.#setup = new SetupForm(
      oracles.map(({ shape }) => shape),
      {
        onType: (puzzle) => this.#onType(puzzle),
        onNamedGoal: (name) => {
          const start = this.#setup.start ?? this.#game.start;
          this.#choose({ start, goal: Board.goal(name, start) }, "pushState");
        },
        onLeave: () => {
          this.#isDraft = false;
        },
        // The board takes the focus, and with it the arrow keys.
        onEnter: () => element("board").focus(),
        onEscape: () => this.#choose(this.#game, "replaceState"),
      },
    );
  }

  open() {
    onPress(playButton, () => this.#togglePlayback());
    onPress(undoButton, () => this.#act(() => this.#game.rewind(this.#game.moves.length - 1)));
    onPress(restartButton, () => this.#act(() => this.#game.rewind(0)));
    // Playback stops as a press begins, so that the click lands on the move that was aimed at.
    for (const id of ["board", "best-moves"]) {
      element(id).addEventListener("pointerdown", () => this.#pause());
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
    window.addEventListener("hashchange", () => this.#followAddress());
    this.#setup.fill(this.#game);
    this.#followAddress();
    element("game").hidden = false;
  }

  async #followAddress() {
    try {
      const game = readAddress(this.#oracles);
      if (game) {
        this.#game = game;
        this.#choose(game, "replaceState");
      } else {
        await this.#shuffle(this.#game.goal, "replaceState");
      }
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      await this.#shuffle(this.#game.goal, "replaceState");
      report("The address holds no puzzle, so here is another", error);
    }
  }

  /** @param {Puzzle | undefined} puzzle */
  #onType(puzzle) {
    if (puzzle && this.#adopt(puzzle)) {
      writeAddress(this.#game, this.#isDraft ? "replaceState" : "pushState");
      this.#isDraft = true;
    }
    this.#act();
  }

  /**
   * Plays a puzzle that was not typed, so that both fields must follow it.
   * @param {Puzzle} puzzle
   * @param {"pushState" | "replaceState"} how
   */
  #choose(puzzle, how) {
    this.#adopt(puzzle);
    this.#setup.fill(puzzle);
    writeAddress(this.#game, how);
    this.#act();
  }

  /**
   * Starts a game, unless this puzzle is in play already. Says whether it did.
   * @param {Puzzle} puzzle
   */
  #adopt({ start, goal }) {
    const isNew = !start.equals(this.#game.start) || !goal.equals(this.#game.goal);
    if (isNew) this.#game = new Game(oracleFor(start, this.#oracles), start, goal);
    return isNew;
  }

  /**
   * @param {Board} goal
   * @param {"pushState" | "replaceState"} how
   */
  async #shuffle(goal, how) {
    this.#pause();
    const signal = this.#beginWork("shuffling");
    try {
      const question = { goal: String(goal), distance: this.#toolbar.distance() };
      const start = await oracleFor(goal, this.#oracles).ask("shuffle", question, signal);
      this.#game.rewind(0);
      this.#choose({ start: new Board(start), goal }, how);
    } catch (error) {
      if (signal.aborted) return;
      this.#study();
      report("No shuffle", error);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (isTyping || isShortcut || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const line = this.#options().filter(({ move }) => tileMotion(move).key === event.key);
    this.#slide(line.at(event.shiftKey ? -1 : 0)?.tile);
  }

  /** @param {number | undefined} tile */
  #slide(tile) {
    const option = this.#options().find((option) => option.tile === tile);
    if (option) this.#act(() => this.#game.play(option.move));
  }

  /** Nothing can be played while the fields and the board differ. */
  #options() {
    return this.#setup.fieldAtFault ? [] : this.#game.options();
  }

  /**
   * Follows a change of the player's, which takes over from any playback.
   * @param {() => void} [move] A change to the moves played.
   */
  #act(move) {
    this.#pause();
    if (move) {
      move();
      writeAddress(this.#game, "replaceState");
    }
    this.#study();
  }

  #togglePlayback() {
    if (this.#playback === undefined) {
      this.#playback = window.setInterval(() => this.#playBestMove(), PLAYBACK_STEP_MS);
      this.#playBestMove();
    } else {
      this.#pause();
    }
  }

  #playBestMove() {
    const [move, ...rest] = this.#game.path ?? [];
    this.#game.play(move);
    writeAddress(this.#game, "replaceState");
    if (rest.length === 0) this.#pause();
    this.#study();
  }

  #pause() {
    window.clearInterval(this.#playback);
    this.#playback = undefined;
    this.#renderActions();
  }

  async #study() {
    const signal = this.#beginWork("studying");
    try {
      for await (const _ of this.#game.study(signal)) this.#render();
    } catch (error) {
      if (!signal.aborted) report("No answer", error);
    }
    if (signal.aborted) return;
    this.#activity = "idle";
    this.#render();
  }

  /** @param {"studying" | "shuffling"} activity */
  #beginWork(activity) {
    this.#work.abort();
    this.#work = new AbortController();
    this.#activity = activity;
    setText(element("notice"), "");
    this.#render();
    return this.#work.signal;
  }

  #render() {
    const game = this.#game;
    const { oracle, path } = game;
    const { fieldAtFault } = this.#setup;
    this.#toolbar.show(oracle);
    this.#setup.show(game);
    this.#boardView.show(game.board, this.#options());
    this.#renderActions();

    if (this.#activity === "shuffling") {
      this.#answerView.showNone("Shuffling…", "Any move stops it");
    } else if (path === undefined && this.#activity === "idle") {
      this.#answerView.showNone("No answer", "Any move tries again");
    } else {
      this.#answerView.show(game);
    }
    const isWaiting = fieldAtFault !== undefined && this.#activity !== "shuffling";
    setText(element("waiting"), isWaiting ? `The ${fieldAtFault} is not a board yet` : "");

    const { classList } = element("game");
    classList.toggle("waiting", isWaiting);
    classList.toggle("solved", !fieldAtFault && path?.length === 0);
    classList.toggle("unreachable", path === null);
    classList.toggle("large", game.goal.cells.length > 9);
    element("answer").setAttribute("aria-busy", String(this.#activity !== "idle"));
    element("multi-hint").hidden = oracle.metric !== "multi";
    setText(
      element("about"),
      `${spellShape(game.goal)} · ${oracle.metric}-tile moves · ${oracle.method}`,
    );
  }

  #renderActions() {
    const { path, moves } = this.#game;
    const isPlaying = this.#playback !== undefined;
    const isReady = !this.#setup.fieldAtFault;
    setText(playButton, isPlaying ? "Pause" : "Play solution");
    setEnabled(playButton, isReady && this.#activity !== "shuffling" && Boolean(path?.length));
    for (const button of [undoButton, restartButton]) {
      setEnabled(button, isReady && moves.length > 0);
    }
    // A screen reader could not keep up with playback.
    element("score").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }
}

/**
 * @param {string} outcome
 * @param {unknown} error
 */
function report(outcome, error) {
  setText(element("notice"), `${outcome}: ${error instanceof Error ? error.message : error}`);
}

try {
  new Page(await findOracles()).open();
} catch (error) {
  setText(element("about"), "");
  report("The table did not load", error);
}
