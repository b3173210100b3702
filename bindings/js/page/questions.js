// What the page asks of a table. Questions and answers are plain data, so a worker can serve them.

import { Board } from "../tilebase.js";
import { spell } from "./board-text.js";

/** @import { Move, Patterns, Table } from "../tilebase.js" */

/**
 * A legal move, and the distance that it leads to.
 * @typedef {{ move: Move, distance: number }} Outcome
 */

/**
 * Boards are text in rows, and `distance` is that of the board, or that wanted of a shuffle.
 * @typedef {{ board: string, goal: string, distance?: number }} Question
 */

const ANSWERS = {
  /** @type {(table: Table | Patterns, question: Question) => Move[] | null} */
  path: (table, { board, goal }) => table.path(board, goal),

  /** @type {(table: Table | Patterns, question: Question & { distance: number }) => Outcome[]} */
  outcomes(table, { board: text, goal, distance }) {
    const board = new Board(text);
    const best = table.bestMoves(board, goal);
    return board.moves(table.metric).map((move) => {
      if (best.includes(move)) return { move, distance: distance - 1 };
      // A single-tile move changes the distance by exactly one, which saves a search.
      if (table.metric === "single") return { move, distance: distance + 1 };
      return { move, distance: table.distance(board.play(move), goal) };
    });
  },

  /** @type {(table: Table | Patterns, question: Omit<Question, "board">) => string} */
  shuffle(table, { goal, distance }) {
    for (;;) {
      const board = spell(table.sample(1, { goal, distance })[0]);
      if (board !== goal || distance === 0) return board;
    }
  },
};

/** @typedef {keyof typeof ANSWERS} Topic */

/**
 * @template {Topic} T
 * @typedef {Parameters<(typeof ANSWERS)[T]>[1]} QuestionOn
 */

/**
 * @template {Topic} T
 * @typedef {ReturnType<(typeof ANSWERS)[T]>} AnswerOn
 */

/**
 * @template {Topic} T
 * @param {Table | Patterns} table
 * @param {T} topic
 * @param {QuestionOn<T>} question
 */
export function answer(table, topic, question) {
  const give = /** @type {(table: unknown, question: unknown) => AnswerOn<T>} */ (ANSWERS[topic]);
  return give(table, question);
}
