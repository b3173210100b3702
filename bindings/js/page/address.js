// Keeps the game in the address, as in #start=283104765&goal=123804765&moves=ul.

import { Board, BoardError } from "../tilebase.js";
import { readBoard } from "./board-text.js";
import { Game } from "./game.js";
import { oracleFor } from "./oracles.js";

/** @import { Oracle } from "./oracles.js" */

const RETRY_MS = 1000;

/** @type {number | undefined} */
let retry;

/**
 * The game in the address, if there is one.
 * @param {Oracle[]} oracles
 * @throws {BoardError}
 */
export function readAddress(oracles) {
  clearTimeout(retry);
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("start");
  if (text === null) return undefined;

  const start = readBoard(
    text,
    oracles.map(({ shape }) => shape),
  );
  const goal = Board.goal(fields.get("goal") ?? "standard", start);
  const game = new Game(oracleFor(start, oracles), start, goal);
  for (const word of fields.get("moves")?.toLowerCase().match(/.\d*/gs) ?? []) {
    const move = game.board.moves(game.oracle.metric).find((move) => move === word);
    if (!move) throw new BoardError(`move ${game.moves.length + 1} is not legal`);
    game.play(move);
  }
  return game;
}

/**
 * @param {Game} game
 * @param {"pushState" | "replaceState"} how Whether Back should lead to what the address held.
 */
export function writeAddress(game, how) {
  const moves = game.moves.length > 0 ? `&moves=${game.moves.join("")}` : "";
  const hash = `#start=${game.start}&goal=${game.goal}${moves}`;
  clearTimeout(retry);
  if (location.hash === hash) return;
  try {
    history[how](null, "", hash);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  // Browsers refuse or ignore changes that come too fast, as they do from a key that is held down.
  if (location.hash !== hash) retry = window.setTimeout(writeAddress, RETRY_MS, game, how);
}
