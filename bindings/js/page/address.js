// Keeps the game in the address, as in #start=283104765&goal=123804765&moves=ul.

/** @import { Game } from "./game.js" */

const RETRY_MS = 1000;

/** An entry of the history is only ever rewritten by the game that it holds. */
export class Address {
  /** @type {string | undefined} What the page last read or wrote. */
  #known;
  /** @type {Game | undefined} The game that the current entry holds. */
  #owner;
  /** @type {number | undefined} */
  #retry;

  /** @param {() => void} onNavigate */
  constructor(onNavigate) {
    window.addEventListener("hashchange", () => {
      if (this.#hasNavigated) onNavigate();
    });
  }

  /** The texts in the address, if it is not empty. Until {@link claim}, no game overwrites them. */
  read() {
    clearTimeout(this.#retry);
    this.#known = location.hash;
    this.#owner = undefined;
    if (location.hash === "") return undefined;
    const fields = new URLSearchParams(location.hash.slice(1));
    return {
      start: fields.get("start") ?? "",
      goal: fields.get("goal") ?? "standard",
      moves: fields.get("moves")?.toLowerCase().match(/.\d*/gs) ?? [],
      unknown: [...fields.keys()].find((name) => !["start", "goal", "moves"].includes(name)),
    };
  }

  /** @param {Game} game One that has all that was read. */
  claim(game) {
    this.#owner = game;
  }

  /**
   * @param {Game} game
   * @param {Game} [draft] A game whose entry this one may take over.
   */
  write(game, draft = game) {
    clearTimeout(this.#retry);
    // Back changes the address at once, but its event can wait behind a timer or a key.
    if (this.#hasNavigated) return;
    const moves = game.moves.length > 0 ? `&moves=${game.moves.join("")}` : "";
    // A space would end the link in a message.
    const hash = `#start=${game.start}&goal=${game.goal}${moves}`.replaceAll(" ", ",");
    const isFree = location.hash === "" || this.#owner === game || this.#owner === draft;
    try {
      if (location.hash !== hash) history[isFree ? "replaceState" : "pushState"](null, "", hash);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
    if (location.hash === hash) {
      this.#known = hash;
      this.#owner = game;
    } else {
      // Browsers refuse or ignore changes that come too fast, as they do from a key that is held down.
      this.#retry = window.setTimeout(() => this.write(game, draft), RETRY_MS);
    }
  }

  get #hasNavigated() {
    return location.hash !== this.#known;
  }
}
