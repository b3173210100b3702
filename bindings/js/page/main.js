// Joins the game to the page.

import { Board } from "../tilebase.js";
import { Address } from "./address.js";
import { AnswerView } from "./answer-view.js";
import { nameOf, spell, spellShape } from "./board-text.js";
import { BoardView, tileMotion } from "./board-view.js";
import { find, onPress, setEnabled, setText } from "./dom.js";
import { Game } from "./game.js";
import { findOracles, oracleFor } from "./oracles.js";
import { SetupForm } from "./setup-form.js";
import { Toolbar } from "./toolbar.js";

/** @import { GoalName, Shape } from "../tilebase.js" */
/** @import { Puzzle } from "./game.js" */
/** @import { Oracle } from "./oracles.js" */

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
  #address = new Address(() => this.#followAddress());
  /** @type {Map<string, Game>} The last game of each shape. */
  #games = new Map();
  #boardView = new BoardView(element("tray"), (tile) => this.#slide(tile));
  #answerView = new AnswerView((tile) => this.#slide(tile));
  /** The work on the board or the shuffle in hand. Any change aborts it. */
  #work = new AbortController();
  /** @type {"studying" | "shuffling" | "idle"} */
  #activity = "idle";
  /** @type {number | undefined} The timer, while the solution plays. */
  #playback;
  /** @type {Game | undefined} The game from typing that still goes on, which is one step for Back. */
  #draft;
  /** @type {Board | undefined} The goal of the shuffle in hand, which the next click is meant for. */
  #comingGoal;

  /** @param {Oracle[]} oracles */
  constructor(oracles) {
    const goal = Board.standard(oracles[0].shape);
    this.#oracles = oracles;
    this.#game = new Game(oracles[0], goal, goal);
    this.#toolbar = new Toolbar(oracles, {
      onShuffle: () => this.#onShuffle(),
      onSize: (shape) => this.#onSize(shape),
    });
    this.#setup = new SetupForm(
      oracles.map(({ shape }) => shape),
      {
        onType: (puzzle, field) => this.#onType(puzzle, field),
        onNamedGoal: (name) => this.#onNamedGoal(name),
        onLeave: () => {
          this.#draft = undefined;
        },
        // The board takes the focus, and with it the arrow keys.
        onEnter: () => element("board").focus(),
        onEscape: () => this.#choose(this.#game),
      },
    );
  }

  open() {
    onPress(playButton, () => this.#togglePlayback());
    onPress(undoButton, () => this.#act(() => this.#game.rewind(this.#game.moves.length - 1)));
    onPress(restartButton, () => this.#act(() => this.#game.rewind(0)));
    element("swap").addEventListener("click", () => this.#onSwap());
    // Playback stops as a press begins, so that the click lands on the move that was aimed at.
    for (const id of ["board", "best-moves"]) {
      element(id).addEventListener("pointerdown", () => this.#pause());
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#setup.fill(this.#game);
    this.#followAddress();
    element("game").hidden = false;
  }

  /** A link with a fault stays in the address, and as much of it as can be is shown. */
  #followAddress() {
    this.#draft = undefined;
    const link = this.#address.read();
    if (!link) {
      this.#shuffle(this.#game.goal);
      return;
    }
    const puzzle = this.#setup.enter(link);
    if (!puzzle) {
      this.#act();
      const field = this.#setup.fieldAtFault;
      report(`The link's ${field?.name} is not a board`, field?.fault);
      return;
    }
    const game = this.#newGame(puzzle);
    const stray = game.playAll(link.moves);
    this.#show(game);
    if (stray === undefined) {
      this.#address.claim(game);
      this.#address.write(game);
    } else {
      report("The game stops early", `the link's move ${game.moves.length + 1} is not legal`);
    }
  }

  /**
   * @param {Puzzle | undefined} puzzle
   * @param {"start" | "goal"} field
   */
  #onType(puzzle, field) {
    // Whoever types a start wants to see it, even if the game began there.
    const restarts = field === "start" && this.#game.moves.length > 0;
    if (puzzle && (restarts || !this.#game.isOf(puzzle))) {
      this.#adopt(this.#newGame(puzzle));
      this.#address.write(this.#game, this.#draft?.moves.length ? undefined : this.#draft);
      this.#draft = this.#game;
    }
    this.#act();
  }

  /** @param {GoalName} name */
  #onNamedGoal(name) {
    if (this.#comingGoal) {
      this.#shuffle(Board.goal(name, this.#comingGoal));
      return;
    }
    const puzzle = this.#setup.nameGoal(name);
    if (!puzzle) this.#act();
    else this.#choose(this.#game.isOf(puzzle) ? this.#game : this.#newGame(puzzle));
  }

  /** @param {Shape} shape */
  #onSize(shape) {
    const game = this.#games.get(spellShape(shape));
    if (game) this.#choose(game);
    else this.#shuffle(Board.goal(nameOf(this.#game.goal) ?? "standard", shape));
  }

  #onShuffle() {
    try {
      this.#shuffle(this.#comingGoal ?? this.#setup.readGoal());
    } catch (error) {
      report("No shuffle, as the goal is not a board", error);
    }
  }

  #onSwap() {
    this.#choose(this.#newGame(this.#game.swapped()));
    element("board").focus({ preventScroll: true });
  }

  /** @param {Puzzle} puzzle */
  #newGame({ start, goal }) {
    return new Game(oracleFor(start, this.#oracles), start, goal);
  }

  /** @param {Game} game */
  #adopt(game) {
    this.#game = game;
    this.#games.set(spellShape(game.goal), game);
  }

  /**
   * Plays a game that was not typed, so that both fields must follow it.
   * @param {Game} game
   */
  #show(game) {
    this.#adopt(game);
    this.#setup.fill(game);
    this.#act();
  }

  /** @param {Game} game */
  #choose(game) {
    this.#address.write(game);
    this.#show(game);
  }

  /** @param {Board} goal */
  async #shuffle(goal) {
    this.#pause();
    const signal = this.#beginWork("shuffling", goal);
    try {
      const question = { goal: spell(goal), distance: this.#toolbar.distance() };
      const start = await oracleFor(goal, this.#oracles).ask("shuffle", question, signal);
      this.#choose(this.#newGame({ start: new Board(start, goal), goal }));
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
      this.#address.write(this.#game);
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
    this.#address.write(this.#game);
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

  /**
   * @param {"studying" | "shuffling"} activity
   * @param {Board} [comingGoal]
   */
  #beginWork(activity, comingGoal) {
    this.#comingGoal = comingGoal;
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
    this.#toolbar.show(oracleFor(this.#comingGoal ?? game.goal, this.#oracles));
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
    setText(element("waiting"), isWaiting ? `The ${fieldAtFault.name} is not a board yet` : "");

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
