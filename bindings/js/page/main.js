// Joins the game to the page.

import { Board } from "../tilebase.js";
import { Address } from "./address.js";
import { AnswerView } from "./answer-view.js";
import { nameOf, readShape, spellShape } from "./board-text.js";
import { BoardView, tileMotion } from "./board-view.js";
import { find, onPress, setEnabled, setText } from "./dom.js";
import { Game, isProven } from "./game.js";
import { Oracles } from "./oracles.js";
import { loadNearSolver } from "./search.js";
import { SetupForm } from "./setup-form.js";
import { Toolbar } from "./toolbar.js";
import { explain, Work } from "./work.js";

/** @import { GoalName } from "../tilebase.js" */
/** @import { Puzzle } from "./game.js" */
/** @import { Job } from "./work.js" */

/** Playback of a long path speeds up, to fit this time if it can. */
const PLAYBACK_MS = 25_000;
const STEP_MS = { least: 100, most: 320 };

const element = (/** @type {string} */ id) => find(id, HTMLElement);
const playButton = find("play", HTMLButtonElement);
const undoButton = find("undo", HTMLButtonElement);
const restartButton = find("restart", HTMLButtonElement);
const stopButton = find("stop", HTMLButtonElement);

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
  #work = new Work(renderWork);
  /** @type {number | undefined} The timer, while the solution plays. */
  #playback;
  /** @type {Game | undefined} The game from typing that still goes on, which is one step for Back. */
  #draft;
  /** @type {Board | undefined} The goal of the shuffle in hand, which the next click is meant for. */
  #comingGoal;
  /** Begins the last job again. */
  #goOn = () => {};

  /** @param {Oracles} oracles */
  constructor(oracles) {
    const goal = Board.standard(oracles.usualShape);
    this.#oracles = oracles;
    this.#game = this.#newGame({ start: goal, goal });
    this.#toolbar = new Toolbar({
      onShuffle: () => this.#onShuffle(),
      onSize: (size) => this.#onSize(size),
    });
    this.#setup = new SetupForm(oracles.usualShape, {
      onType: (puzzle, field) => this.#onType(puzzle, field),
      onNamedGoal: (name) => this.#onNamedGoal(name),
      onLeave: () => this.#endDraft(),
      // The board takes the focus, and with it the arrow keys.
      onEnter: () => element("board").focus(),
      onEscape: () => this.#choose(this.#game),
    });
  }

  open() {
    onPress(playButton, () => this.#togglePlayback());
    onPress(undoButton, () => this.#act(() => this.#game.rewind(this.#game.moves.length - 1)));
    onPress(restartButton, () => this.#act(() => this.#game.rewind(0)));
    onPress(stopButton, () => this.#toggleWork());
    element("swap").addEventListener("click", () => this.#onSwap());
    // Playback stops as a press begins, so that the click lands on the move that was aimed at.
    for (const id of ["board", "best-moves"]) {
      element(id).addEventListener("pointerdown", () => {
        if (this.#playback !== undefined) this.#act();
      });
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#setup.fill(this.#game);
    element("game").classList.remove("opening");
    return this.#followAddress();
  }

  /** A link with a fault stays in the address, and as much of it as can be is shown. */
  async #followAddress() {
    this.#endDraft();
    const link = this.#address.read();
    if (!link) {
      await this.#shuffle(this.#game.goal);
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
    if (link.unknown !== undefined) {
      report("Part of the link is left out", `"${link.unknown}" is not start, goal or moves`);
    } else if (stray !== undefined) {
      report("The game stops early", `the link's move ${game.moves.length + 1} is not legal`);
    } else {
      this.#address.claim(game);
      this.#address.write(game);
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
      this.#game = this.#newGame(puzzle);
      this.#address.write(this.#game, this.#draft?.moves.length ? undefined : this.#draft);
      this.#draft = this.#game;
    }
    this.#act();
  }

  /** Typing can pass through boards of other sizes, so only its last game is kept. */
  #endDraft() {
    if (this.#draft) this.#adopt(this.#game);
    this.#draft = undefined;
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

  /** @param {string} size */
  #onSize(size) {
    // A tap on a button need not take the focus from a field.
    this.#endDraft();
    try {
      const shape = readShape(size);
      // The field would keep the arrow keys.
      if (document.activeElement instanceof HTMLInputElement) element("board").focus();
      const game = this.#games.get(spellShape(shape));
      if (game) this.#choose(game);
      else this.#shuffle(Board.goal(nameOf(this.#game.goal) ?? "standard", shape));
    } catch (error) {
      report("No such size", error);
    }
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
    return new Game(this.#oracles.of(start), start, goal);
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
  #shuffle(goal) {
    this.#pause();
    return this.#begin(goal, async (job) => {
      try {
        const distance = this.#toolbar.distance();
        let start;
        do start = await this.#oracles.of(goal).draw(goal, distance, job);
        while (start.equals(goal) && distance !== 0);
        job.signal.throwIfAborted();
        this.#choose(this.#newGame({ start, goal }));
      } catch (error) {
        job.signal.throwIfAborted();
        this.#study();
        report("No shuffle", error);
      }
    });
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
    if (this.#playback !== undefined) {
      this.#act();
      return;
    }
    const evenStep = PLAYBACK_MS / Number(this.#game.route?.path.length);
    const step = Math.min(Math.max(evenStep, STEP_MS.least), STEP_MS.most);
    this.#playback = window.setInterval(() => this.#playHint(), step);
    this.#playHint();
  }

  #playHint() {
    const [move, ...rest] = this.#game.route?.path ?? [];
    this.#game.play(move);
    this.#address.write(this.#game);
    if (rest.length === 0) this.#pause();
    this.#study();
  }

  #pause() {
    window.clearInterval(this.#playback);
    this.#playback = undefined;
  }

  #toggleWork() {
    if (this.#work.state === "stopped") {
      this.#goOn();
      return;
    }
    this.#work.stop();
    // After a shuffle, this shows the game that it was to replace.
    this.#comingGoal = undefined;
    this.#render();
  }

  #study() {
    const game = this.#game;
    this.#begin(undefined, async (job) => {
      // No search for a shorter path could keep up with playback.
      if (this.#playback !== undefined && game.route && !isProven(game.route)) return;
      for await (const _ of game.study(job)) {
        job.signal.throwIfAborted();
        this.#render();
      }
    });
  }

  /**
   * @param {Board | undefined} comingGoal
   * @param {(job: Job) => Promise<void>} perform
   */
  #begin(comingGoal, perform) {
    this.#comingGoal = comingGoal;
    this.#goOn = () => this.#begin(comingGoal, perform);
    setText(element("notice"), "");
    this.#render();
    return this.#work.run(perform);
  }

  #render() {
    const game = this.#game;
    const { oracle, route } = game;
    const fieldAtFault = this.#comingGoal ? undefined : this.#setup.fieldAtFault;
    this.#toolbar.show(this.#comingGoal ?? game.goal);
    this.#setup.show(game);
    this.#boardView.show(game.board, this.#options());
    this.#renderActions();

    if (this.#comingGoal) this.#answerView.showNone("Shuffling…", "Any move stops it");
    else this.#answerView.show(game);
    setText(element("waiting"), fieldAtFault ? `The ${fieldAtFault.name} is not a board yet` : "");

    const { classList } = element("game");
    classList.toggle("waiting", fieldAtFault !== undefined);
    classList.toggle("solved", !fieldAtFault && route?.path.length === 0);
    classList.toggle("unproven", !!route && !isProven(route));
    classList.toggle("unreachable", route === null);
    classList.toggle("large", game.goal.cells.length > 9);
    element("multi-hint").hidden = oracle.metric !== "multi";
    setText(element("about"), `${spellShape(game.goal)} · ${oracle.metric}-tile moves`);
  }

  #renderActions() {
    const { route, moves } = this.#game;
    const isPlaying = this.#playback !== undefined;
    const isReady = !this.#setup.fieldAtFault;
    setText(playButton, isPlaying ? "Pause" : "Play solution");
    setEnabled(playButton, isReady && !this.#comingGoal && Boolean(route?.path.length));
    for (const button of [undoButton, restartButton]) {
      setEnabled(button, isReady && moves.length > 0);
    }
    // A screen reader could not keep up with playback.
    element("score").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }
}

/** @param {Work} work */
function renderWork({ state, activity, trouble }) {
  setText(element("activity"), activity);
  setText(element("trouble"), trouble);
  setText(stopButton, state === "stopped" ? "Go on" : "Stop");
  setEnabled(stopButton, state !== "done");
  element("answer").setAttribute("aria-busy", String(state === "busy"));
}

/**
 * @param {string} outcome
 * @param {unknown} cause
 */
function report(outcome, cause) {
  setText(element("notice"), explain(outcome, cause));
}

/**
 * The table sets the shape and the legal moves, so the game waits for it, or for Stop.
 * Gives the reason if the page must do without.
 * @param {Oracles} oracles
 */
async function awaitTable(oracles) {
  const work = new Work(renderWork);
  const stop = () => work.stop();
  let fault;
  stopButton.addEventListener("click", stop);
  element("game").hidden = false;
  await work.run(async (job) => {
    fault = await oracles.loadOwnTable(job).catch((error) => error);
  });
  stopButton.removeEventListener("click", stop);
  return work.state === "stopped" ? "it was stopped, and a reload tries again" : fault;
}

const oracles = new Oracles();
const fault = await awaitTable(oracles);
// Fetched early, the solver is there even offline. A failure is reported by whoever needs it.
loadNearSolver().catch(() => {});
await new Page(oracles).open();
if (fault) report("The table did not load, so the page searches instead", fault);
