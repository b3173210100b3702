// The choice of size, and the shuffle at a distance.

import { spellShape } from "./board-text.js";
import { create, find } from "./dom.js";

/** @import { Shape } from "../tilebase.js" */
/** @import { Oracle } from "./oracles.js" */

export class Toolbar {
  #form = find("toolbar", HTMLFormElement);
  #level = find("level", HTMLInputElement);
  /** @type {Map<Oracle, HTMLButtonElement>} */
  #sizes = new Map();

  /**
   * @param {Oracle[]} oracles
   * @param {{ onSize: (shape: Shape) => void, onShuffle: () => void }} events
   */
  constructor(oracles, { onSize, onShuffle }) {
    for (const oracle of oracles) {
      const button = create("button", spellShape(oracle.shape));
      button.type = "button";
      button.addEventListener("click", () => {
        if (button.getAttribute("aria-pressed") === "true") return;
        // A distance that suits one size may not exist in the other.
        this.#level.value = "";
        onSize(oracle.shape);
      });
      this.#sizes.set(oracle, button);
    }
    const sizes = find("sizes", HTMLElement);
    sizes.replaceChildren(...this.#sizes.values());
    sizes.hidden = oracles.length === 1;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      onShuffle();
    });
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

  /** @param {Oracle} chosen */
  show(chosen) {
    this.#form.hidden = false;
    for (const [oracle, button] of this.#sizes) {
      button.setAttribute("aria-pressed", String(oracle === chosen));
    }
  }
}
