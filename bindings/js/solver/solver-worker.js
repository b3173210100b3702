import { Board, TableError } from "../tilebase.js";
import { compile } from "./load.js";
import { readQuery } from "./solver.js";
import { findThreads } from "./thread.js";

/** @import { BoardLike, Move, SampleOptions, ShapeLike } from "../tilebase.js" */
/** @import { Approximation, SolverOptions } from "./solver.js" */
/** @import { Thread } from "./thread.js" */

/** @typedef {{ signal?: AbortSignal }} Cancellable */

/** An unwanted search may run on for this long, since most end sooner than a new thread starts. */
const GRACE_MS = 100;

/**
 * A solver on another thread, which answers one question at a time, in order.
 *
 * When a question's `signal` aborts, its promise rejects at once, and its search is ended.
 */
export class SolverWorker {
  #options;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {Promise<unknown>} Settles when the thread is free. */
  #turn = Promise.resolve();
  /** @type {Set<AbortController>} */
  #pending = new Set();

  /** @param {SolverOptions} [options] Each new thread copies the tables, so they must not change. */
  constructor(options) {
    this.#options = options;
  }

  /**
   * A short path with a proven lower bound, or `null` if there is no path.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @param {{ effort?: number } & Cancellable} [options]
   * @returns {Promise<Approximation | null>}
   */
  async approximate(start, goal, { effort, signal } = {}) {
    return this.#ask("approximate", [...readQuery(start, goal), { effort }], signal);
  }

  /**
   * The fewest moves from `start` to `goal`, or -1 if no moves lead there.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @param {Cancellable} [options]
   * @returns {Promise<number>}
   */
  async distance(start, goal, { signal } = {}) {
    return this.#ask("distance", readQuery(start, goal), signal);
  }

  /**
   * Every first move of a shortest path, in order.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @param {Cancellable} [options]
   * @returns {Promise<Move[]>}
   */
  async bestMoves(start, goal, { signal } = {}) {
    return this.#ask("bestMoves", readQuery(start, goal), signal);
  }

  /**
   * The lexicographically first shortest path, or `null` if there is none.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @param {Cancellable} [options]
   * @returns {Promise<Move[] | null>}
   */
  async path(start, goal, { signal } = {}) {
    return this.#ask("path", readQuery(start, goal), signal);
  }

  /**
   * A board drawn uniformly from those at the distance, or from all that reach the goal.
   * @param {ShapeLike} shape
   * @param {SampleOptions & Cancellable} [options]
   * @returns {Promise<Board>}
   */
  async random(shape, { goal = "standard", distance, seed, signal } = {}) {
    const last = Board.goal(goal, shape);
    return new Board(await this.#ask("random", [last, { goal: last, distance, seed }], signal));
  }

  /** Ends the thread, and rejects the open questions. A later question starts another. */
  close() {
    for (const question of this.#pending) question.abort();
    this.#endThread();
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   * @param {AbortSignal} [signal]
   */
  async #ask(method, args, signal) {
    signal?.throwIfAborted();
    const question = new AbortController();
    const abort = () => question.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#pending.add(question);

    const reply = this.#turn.then(() => this.#consult({ method, args }, question.signal));
    this.#turn = reply.catch(() => {});
    try {
      const { answer, error } = await Promise.race([reply, rejectionAfter(question.signal)]);
      if (error) throw revive(error);
      return answer;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#pending.delete(question);
    }
  }

  /**
   * @param {object} message
   * @param {AbortSignal} signal
   */
  async #consult(message, signal) {
    const [module, startThread] = await Promise.all([compile(), findThreads()]);
    signal.throwIfAborted();
    const setup = this.#thread ? undefined : { module, options: this.#options };
    this.#thread ??= startThread();
    const overdue = rejectionAfter(signal).catch(pause);
    try {
      const reply = await Promise.race([this.#thread.ask({ ...message, setup }), overdue]);
      // A search that is overdue is still running, and a trap leaves the memory in any state.
      if (!reply || reply.error?.name === "RuntimeError") this.#endThread();
      return reply;
    } catch (error) {
      this.#endThread();
      throw error;
    }
  }

  #endThread() {
    this.#thread?.end();
    this.#thread = undefined;
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
function rejectionAfter(signal) {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, GRACE_MS));
}

/**
 * A message between threads does not keep the package's classes of error.
 * @param {{ name: string, message: string, code: any }} error
 */
function revive({ name, message, code }) {
  if (name === "TableError") return new TableError(code, message);
  const Kind = [RangeError, TypeError].find((kind) => kind.name === name) ?? Error;
  return new Kind(message);
}
