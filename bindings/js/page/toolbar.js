// The choice of size, and the shuffle at a distance.

import { spellShape } from "./board-text.js";
import { create, find } from "./dom.js";

/** @import { Shape } from "../tilebase.js" */

const SIZES = [3, 4, 5, 6, 7].map((side) => spellShape({ rows: side, columns: side }));

export class Toolbar {
  #level = find("level", HTMLInputElement);
  #otherSize = find("other-size", HTMLInputElement);
  #buttons;
  #shown = "";

  /** @param {{ onSize: (size: string) => void, onShuffle: () => void }} events */
  constructor({ onSize, onShuffle }) {
    const choose = (/** @type {string} */ size) => {
      if (size === this.#shown) return;
      // A distance that suits one size may not exist in another.
      this.#level.value = "";
      onSize(size);
    };
    this.#buttons = SIZES.map((size) => {
      const button = create("button", size);
      button.type = "button";
      button.addEventListener("click", () => choose(size));
      return button;
    });
    find("sizes", HTMLElement).replaceChildren(...this.#buttons);
    onSubmit("size-form", () => choose(this.#otherSize.value));
    onSubmit("shuffle-form", onShuffle);
    find("toolbar", HTMLElement).hidden = false;
  }

  /**
   * The distance to shuffle to, if one was typed.
   * @throws {RangeError}
   */
  distance() {
    const text = this.#level.value.trim().toLowerCase();
    if (text === "" || text === "any") return undefined;
    if (!/^\d+$/.test(text)) throw new RangeError("the distance must be a whole number, or empty");
    return Number(text);
  }

  /** @param {Shape} shape */
  show(shape) {
    const size = spellShape(shape);
    // News of a search must not replace a size that is being typed.
    if (size === this.#shown) return;
    this.#shown = size;
    for (const button of this.#buttons) {
      button.setAttribute("aria-pressed", String(button.textContent === size));
    }
    this.#otherSize.value = SIZES.includes(size) ? "" : size;
  }
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onSubmit(id, action) {
  find(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}
