// The fields for the start and the goal, the named goals, and the board to copy.

import { Board, BoardError } from "../tilebase.js";
import { GOAL_NAMES, nameOf, readBoard, spell } from "./board-text.js";
import { BoardView } from "./board-view.js";
import { create, find, setText } from "./dom.js";

/** @import { GoalName, Shape } from "../tilebase.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{ start: Board, goal: Board }} Puzzle */

const COPIED_MS = 1500;

export class SetupForm {
  #start = find("start", HTMLTextAreaElement);
  #goal = find("goal", HTMLTextAreaElement);
  #error = find("error", HTMLElement);
  #current = find("current", HTMLElement);
  #goalView = new BoardView(find("goal-board", HTMLElement));
  #shapes;
  /** @type {Board | undefined} The goal of the game in play. */
  #lastGoal;
  /** @type {{ field: HTMLTextAreaElement, message: string } | undefined} */
  #fault;

  /**
   * @param {Shape[]} shapes Those that can be played.
   * @param {object} events
   * @param {(puzzle: Puzzle | undefined) => void} events.onType With nothing, if a field is at fault.
   * @param {(name: GoalName) => void} events.onNamedGoal
   * @param {() => void} events.onLeave
   * @param {() => void} events.onEnter
   * @param {() => void} events.onEscape
   */
  constructor(shapes, { onType, onNamedGoal, onLeave, onEnter, onEscape }) {
    this.#shapes = shapes;
    for (const field of [this.#start, this.#goal]) {
      // A board is wrong at every keystroke but the last, so a fault waits until typing ends.
      field.addEventListener("input", (event) => {
        write(field, field.value);
        onType(this.#read(field));
        this.#showFault(isPaste(event) ? this.#fault : undefined);
      });
      field.addEventListener("blur", () => {
        this.#showFault(this.#fault);
        onLeave();
      });
      field.addEventListener("keydown", (event) => {
        if (event.key === "Escape") onEscape();
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        this.#showFault(this.#fault);
        if (!this.#fault) onEnter();
      });
    }
    for (const name of GOAL_NAMES) {
      find(name, HTMLButtonElement).addEventListener("click", () => onNamedGoal(name));
    }
    const copy = find("copy", HTMLButtonElement);
    copy.addEventListener("click", () => this.#copy(copy));
  }

  /** The name of the field whose text is not a board, if there is one. */
  get fieldAtFault() {
    return this.#fault?.field.id;
  }

  /** The start as typed, if it is a board, whatever the other field holds. */
  get start() {
    return unlessFaulty(() => this.#readAlone(this.#start));
  }

  /** The goal as typed, if it is a board, whatever the other field holds. */
  get goal() {
    return unlessFaulty(() => this.#readAlone(this.#goal));
  }

  /**
   * Replaces whatever was typed, in both fields.
   * @param {Puzzle} puzzle
   */
  fill({ start, goal }) {
    write(this.#start, spell(start));
    write(this.#goal, spell(goal));
    this.#fault = undefined;
    this.#showFault(undefined);
  }

  /** @param {Game} game */
  show({ board, goal }) {
    this.#lastGoal = goal;
    this.#goalView.show(goal);
    this.#showCurrent(spell(board));
    const chosen = this.#fault?.field === this.#goal ? undefined : nameOf(goal);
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
   * @param {HTMLTextAreaElement} edited
   * @returns {Puzzle | undefined}
   */
  #read(edited) {
    // Each board is read alone, so that an error can name its field.
    let field = this.#start;
    try {
      const start = this.#readAlone(field);
      field = this.#goal;
      if (edited === this.#start) this.#reshapeGoal(start);
      const goal = Board.goal(field.value, start);
      this.#fault = undefined;
      return { start, goal };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.#fault = { field, message: `${field.labels[0].textContent}: ${error.message}` };
      return undefined;
    }
  }

  /** @param {HTMLTextAreaElement} field */
  #readAlone(field) {
    return readBoard(field.value, [this.#lastGoal ?? [], this.#shapes].flat());
  }

  /**
   * A named goal follows the start into another shape.
   * @param {Shape} shape
   */
  #reshapeGoal(shape) {
    const last = this.#lastGoal;
    if (!last || (last.rows === shape.rows && last.columns === shape.columns)) return;
    const name = unlessFaulty(() => nameOf(new Board(this.#goal.value, last)));
    if (name) write(this.#goal, spell(Board.goal(name, shape)));
  }

  /** @param {{ field: HTMLTextAreaElement, message: string } | undefined} fault */
  #showFault(fault) {
    setText(this.#error, fault?.message ?? "");
    for (const field of [this.#start, this.#goal]) {
      field.setAttribute("aria-invalid", String(field === fault?.field));
    }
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
 * Whether several characters came at once, as no keystroke brings them.
 * @param {Event} event
 */
function isPaste(event) {
  if (!(event instanceof InputEvent) || event.isComposing) return false;
  return event.inputType === "insertFromPaste" || (event.data?.length ?? 0) > 1;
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

/**
 * The field's frame repeats the text unseen, which makes it as tall as the text needs.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function write(field, text) {
  if (field.value !== text) field.value = text;
  field.parentElement?.setAttribute("data-text", text);
}
