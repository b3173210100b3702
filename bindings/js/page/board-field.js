// A field in which a board is typed, with the cause of its fault just below it.

import { find, setText } from "./dom.js";

/** What Safari alone tells of a key that ends a composition. */
const COMPOSING_KEY_CODE = 229;
/** A line of this many cells is more likely a board than a row of one. */
const CELLS_OF_A_BOARD = 9;

export class BoardField {
  #element;
  #message;
  #fault = "";

  /**
   * @param {"start" | "goal"} name
   * @param {Record<"onEdit" | "onLeave" | "onEnter" | "onEscape", () => void>} events
   */
  constructor(name, { onEdit, onLeave, onEnter, onEscape }) {
    this.name = name;
    this.#element = find(name, HTMLTextAreaElement);
    this.#message = find(`${name}-error`, HTMLElement);

    // A board is wrong at every keystroke but the last, so a fault waits until typing ends.
    this.#element.addEventListener("input", (event) => {
      this.#fitText();
      onEdit();
      const endsBoard = this.text.endsWith("\n") && !awaitsRows(this.text);
      if (isPaste(event) || endsBoard) this.reveal();
    });
    this.#element.addEventListener("blur", onLeave);
    this.#element.addEventListener("keydown", (event) => {
      if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
      if (event.key === "Escape") onEscape();
      if (event.key !== "Enter" || event.shiftKey || this.#needsRowBreak()) return;
      event.preventDefault();
      onEnter();
    });
  }

  get text() {
    return this.#element.value;
  }

  set text(text) {
    this.#element.value = text;
    this.#fitText();
  }

  /** Why the text is not a board, or "". A new fault is not shown until it is asked for. */
  get fault() {
    return this.#fault;
  }

  set fault(fault) {
    this.#fault = fault;
    // The message takes its room already, or it would move a button between a press and its click.
    this.#message.dataset.text = fault;
    this.#say("");
  }

  showFault() {
    this.#say(this.#fault);
  }

  /** Shows any fault, and scrolls to it. */
  reveal() {
    this.showFault();
    if (this.#fault) this.#message.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} fault */
  #say(fault) {
    setText(this.#message, fault);
    this.#element.setAttribute("aria-invalid", String(fault !== ""));
  }

  /** Enter ends the typing after a whole board, or on an empty line. */
  #needsRowBreak() {
    const { text } = this;
    if (/(^|\n)\s*$/.test(text.slice(0, this.#element.selectionStart))) return false;
    // The top rows of a board can be a board themselves.
    return this.#fault !== "" || (text.includes("\n") && awaitsRows(text));
  }

  /** The field's frame repeats the text unseen, which makes it as tall as the text needs. */
  #fitText() {
    this.#element.parentElement?.setAttribute("data-text", this.text);
  }
}

/**
 * Whether text looks like a row on each line, with too few rows for a square.
 * @param {string} text
 */
function awaitsRows(text) {
  const lines = text.trim().split("\n");
  const words = lines[0].trim().split(/[\s,]+/);
  const width = words.length > 1 ? words.length : words[0].length;
  const mayBeBoard = lines.length === 1 && (width >= CELLS_OF_A_BOARD || text.includes("/"));
  return lines.length < width && !mayBeBoard;
}

/**
 * Whether several characters came at once, as no keystroke brings them.
 * @param {Event} event
 */
function isPaste(event) {
  if (!(event instanceof InputEvent) || event.isComposing) return false;
  return event.inputType === "insertFromPaste" || (event.data?.length ?? 0) > 1;
}
