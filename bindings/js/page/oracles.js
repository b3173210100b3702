// Which oracle answers for a shape, and the tables that they download.

import { openTable, Table } from "../tilebase.js";
import { Lookup } from "./lookup.js";
import { Search } from "./search.js";
import { explain } from "./work.js";

/** @import { Board, Metric, Move, Shape } from "../tilebase.js" */
/** @import { Job } from "./work.js" */

/**
 * A path to the goal, and a proven bound on the length of every path.
 * @typedef {{ path: Move[], lower: number }} Route
 */

/**
 * A legal move, and the distance that it leads to.
 * @typedef {{ move: Move, distance: number }} Outcome
 */

/**
 * Where answers come from.
 * @typedef {object} Oracle
 * @property {Metric} metric
 * @property {string} method How it proves a distance, for people.
 * @property {(board: Board, goal: Board, job: Job) => AsyncIterable<Route | null>} routes
 *   Gives the quickest answer first, and then what more work finds. `null` is for no path.
 * @property {(board: Board, goal: Board, distance: number, job: Job) => Promise<Outcome[]>} outcomes
 * @property {(goal: Board, distance: number | undefined, job: Job) => Promise<Board>} draw
 */

const OWN_FILE = "table.tilebase";
const FIFTEEN_FILE = "4x4.tilebase";

export class Oracles {
  /** @type {Shape} The one that the page opens with. */
  usualShape = { rows: 3, columns: 3 };
  #untabled = new Search(async () => undefined);
  /** @type {Map<string, Oracle>} */
  #bySides = new Map([[sidesOf({ rows: 4, columns: 4 }), new Search(fifteenLoader())]]);

  /** @param {Job} job */
  async loadOwnTable(job) {
    job.say("Downloading the table…");
    const bytes = await download(OWN_FILE, job.signal);
    if (!bytes) return;
    const table = openTable(bytes);
    const oracle = table instanceof Table ? new Lookup(table) : new Search(async () => bytes);
    this.#bySides.set(sidesOf(table.shape), oracle);
    this.usualShape = table.shape;
  }

  /**
   * @param {Shape} shape
   * @returns {Oracle}
   */
  of(shape) {
    return this.#bySides.get(sidesOf(shape)) ?? this.#untabled;
  }
}

/**
 * A table serves its transposed shape too.
 * @param {Shape} shape
 */
function sidesOf({ rows, columns }) {
  return [rows, columns].sort().join();
}

/** One download serves job after job. If it fails, a job does without, and the next tries again. */
function fifteenLoader() {
  /** @type {Promise<ArrayBuffer | undefined> | undefined} */
  let file;
  return async (/** @type {Job} */ job) => {
    job.say("Downloading 4×4 tables…");
    file ??= download(FIFTEEN_FILE, job.stopSignal).then((bytes) => {
      // A damaged download must fail here, where it is not kept.
      if (bytes) openTable(bytes);
      return bytes;
    });
    try {
      return await file;
    } catch (error) {
      file = undefined;
      job.warn(explain("The 4×4 tables did not load, so proofs are slow", error));
      return undefined;
    }
  };
}

/**
 * The bytes of a file, if it is hosted.
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function download(name, signal) {
  const response = await fetch(name, { signal });
  // Some hosts answer for a missing file with their home page.
  const isHomePage = response.ok && response.headers.get("Content-Type")?.includes("html");
  if (response.status === 404 || isHomePage) return undefined;
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response.arrayBuffer();
}
