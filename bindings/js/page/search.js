// Answers from the solver. The first comes from the page's own thread, so that it waits for no
// table and no worker, and needs no network. The better ones come from a worker.

import { loadSolver, SolverWorker } from "../solver.js";

/** @import { Solver } from "../solver.js" */
/** @import { Metric, Shape } from "../tilebase.js" */
/** @import { Oracle } from "./oracles.js" */
/** @import { Job } from "./work.js" */

/** Little enough to block the page for a frame or two on the largest board. */
const FIRST_EFFORT = 0.02;
const LATER_EFFORTS = [0.2, 2, 20];

/** @type {Promise<Solver> | undefined} */
let nearSolver;

/** The solver on the page's thread. After a failure, the next call tries again. */
export function loadNearSolver() {
  nearSolver ??= loadSolver().catch((error) => {
    nearSolver = undefined;
    throw error;
  });
  return nearSolver;
}

/**
 * Whether a search for the exact distance ends, for any board of a shape.
 * @param {Shape} shape
 */
export function isProvable({ rows, columns }) {
  return rows * columns <= 16;
}

/** @implements {Oracle} */
export class Search {
  method = "a search";
  /** @type {Metric} */
  metric = "single";
  #loadTable;
  #hasTable = false;
  #worker = new SolverWorker();

  /** @param {(job: Job) => Promise<ArrayBuffer | undefined>} loadTable */
  constructor(loadTable) {
    this.#loadTable = loadTable;
  }

  /** @type {Oracle["routes"]} */
  async *routes(board, goal, job) {
    const { signal } = job;
    yield (await this.#near(job)).approximate(board, goal, { effort: FIRST_EFFORT });
    const worker = await this.#far(job, "Seeking a shorter path…");
    for (const effort of LATER_EFFORTS) {
      yield await worker.approximate(board, goal, { effort, signal });
    }
    if (!isProvable(board)) return;
    job.say("Proving the distance…");
    const path = await worker.path(board, goal, { signal });
    yield path && { path, lower: path.length };
  }

  /** @type {Oracle["outcomes"]} */
  async outcomes(board, goal, distance, job) {
    const worker = await this.#far(job, "Finding every best move…");
    const best = await worker.bestMoves(board, goal, { signal: job.signal });
    // A single-tile move changes the distance by exactly one, which saves a search.
    return board
      .moves()
      .map((move) => ({ move, distance: distance + (best.includes(move) ? -1 : 1) }));
  }

  /** @type {Oracle["draw"]} */
  async draw(goal, distance, job) {
    if (distance === undefined) return (await this.#near(job)).random(goal, { goal });
    const worker = await this.#far(job, `Seeking distance ${distance}…`);
    return worker.random(goal, { goal, distance, signal: job.signal });
  }

  /** @param {Job} job */
  async #near(job) {
    job.say("Loading the solver…");
    const solver = await loadNearSolver();
    job.signal.throwIfAborted();
    return solver;
  }

  /**
   * @param {Job} job
   * @param {string} activity What the worker is wanted for.
   */
  async #far(job, activity) {
    const table = await this.#loadTable(job);
    job.say(activity);
    if (table && !this.#hasTable) {
      this.#worker.close();
      this.#worker = new SolverWorker({ tables: [table] });
      this.#hasTable = true;
    }
    return this.#worker;
  }
}
