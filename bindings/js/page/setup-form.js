// The fields for the start and the goal, the named goals, and the board to copy.

import { Board, BoardError } from "../tilebase.js";
import { BoardField } from "./board-field.js";
import { GOAL_NAMES, nameOf, readBoard, spell } from "./board-text.js";
import { BoardView } from "./board-view.js";
import { create, find, setText } from "./dom.js";

/** @import { GoalName, Shape } from "../tilebase.js" */
/** @import { Game, Puzzle } from "./game.js" */

const COPIED_MS = 1500;

export class SetupForm {
  /** @type {BoardField} */
  #start;
  /** @type {BoardField} */
  #goal;
  #current = find("current", HTMLElement);
  #goalView = new BoardView(find("goal-board", HTMLElement));
  #usualShape;
  /** @type {Shape} That of the game in play. */
  #shape;

  /**
   * @param {Shape} usualShape
   * @param {object} events
   * @param {(puzzle: Puzzle | undefined, field: "start" | "goal") => void} events.onType With no puzzle, if a field is at fault.
   * @param {(name: GoalName) => void} events.onNamedGoal
   * @param {() => void} events.onLeave
   * @param {() => void} events.onEnter
   * @param {() => void} events.onEscape
   */
  constructor(usualShape, { onType, onNamedGoal, onLeave, onEnter, onEscape }) {
    this.#usualShape = this.#shape = usualShape;
    [this.#start, this.#goal] = /** @type {const} */ (["start", "goal"]).map(
      (name) =>
        new BoardField(name, {
          onEdit: () => onType(this.#read(name === "start"), name),
          onLeave: () => {
            this.fieldAtFault?.showFault();
            onLeave();
          },
          onEnter: () => (this.fieldAtFault ? this.fieldAtFault.reveal() : onEnter()),
          onEscape,
        }),
    );
    for (const name of GOAL_NAMES) {
      find(name, HTMLButtonElement).addEventListener("click", () => onNamedGoal(name));
    }
    const copy = find("copy", HTMLButtonElement);
    copy.addEventListener("click", () => this.#copy(copy));
  }

  /** The first field whose text is not a board, if there is one. */
  get fieldAtFault() {
    return [this.#start, this.#goal].find(({ fault }) => fault);
  }

  /**
   * The goal as typed, whatever the other field holds.
   * @throws {BoardError}
   */
  readGoal() {
    const { text } = this.#goal;
    const shape = unlessFaulty(() => this.#readAlone(this.#start)) ?? this.#shape;
    return unlessFaulty(() => this.#readAlone(this.#goal)) ?? Board.goal(text, shape);
  }

  /**
   * Replaces whatever was typed, in both fields.
   * @param {Puzzle} puzzle
   */
  fill({ start, goal }) {
    this.#start.text = spell(start);
    this.#goal.text = spell(goal);
    this.#start.fault = this.#goal.fault = "";
  }

  /**
   * Takes texts as if they were typed, so that a faulty one can be mended. Gives their puzzle.
   * @param {{ start: string, goal: string }} texts
   */
  enter({ start, goal }) {
    this.#start.text = start;
    this.#goal.text = goal;
    const puzzle = this.#read(false);
    this.fieldAtFault?.showFault();
    return puzzle;
  }

  /**
   * Sets the goal and leaves the start as typed. Gives their puzzle.
   * @param {GoalName} name
   */
  nameGoal(name) {
    const shape = unlessFaulty(() => this.#readAlone(this.#start)) ?? this.#shape;
    return this.enter({ start: this.#start.text, goal: spell(Board.goal(name, shape)) });
  }

  /** @param {Game} game */
  show({ board, goal }) {
    this.#shape = goal;
    this.#goalView.show(goal);
    this.#showCurrent(spell(board));
    const chosen = unlessFaulty(() => nameOf(this.readGoal()));
    for (const name of GOAL_NAMES) {
      find(name, HTMLButtonElement).setAttribute("aria-pressed", String(name === chosen));
    }
  }

  /**
   * Each row has an element, so that no line ends inside one.
   * @param {string} text
   */
  #showCurrent(text) {
    if (this.#current.textContent === text) return;
    this.#current.replaceChildren(...text.split(/(?=\/)/).map((row) => create("span", row)));
  }

  /**
   * @param {boolean} startLeads Whether a named goal follows the start into another shape.
   * @returns {Puzzle | undefined}
   */
  #read(startLeads) {
    this.#start.fault = this.#goal.fault = "";
    // Each board is read alone, so that an error can go to its field.
    let field = this.#start;
    try {
      const start = this.#readAlone(field);
      field = this.#goal;
      if (startLeads) this.#reshapeGoal(start);
      return { start, goal: Board.goal(field.text, start) };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      field.fault = error.message;
      return undefined;
    }
  }

  /** @param {BoardField} field */
  #readAlone(field) {
    return readBoard(field.text, [this.#shape, this.#usualShape]);
  }

  /** @param {Shape} shape */
  #reshapeGoal(shape) {
    const goal = unlessFaulty(() => this.#readAlone(this.#goal));
    if (!goal || (goal.rows === shape.rows && goal.columns === shape.columns)) return;
    const name = nameOf(goal);
    if (name) this.#goal.text = spell(Board.goal(name, shape));
  }

  /** @param {HTMLButtonElement} button */
  async #copy(button) {
    try {
      await navigator.clipboard.writeText(this.#current.textContent);
      button.textContent = "Copied";
    } catch {
      // A page that is hosted without HTTPS has no clipboard.
      getSelection()?.selectAllChildren(this.#current);
      button.textContent = "Selected";
    }
    setTimeout(() => setText(button, "Copy board"), COPIED_MS);
  }
}

/**
 * @template T
 * @param {() => T} read
 */
function unlessFaulty(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return undefined;
  }
}
