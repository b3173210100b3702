// Where answers come from: a lookup on the page's thread, or a search in a worker.

import { openTable, Patterns, Table } from "../tilebase.js";
import { answer } from "./questions.js";

/** @import { Metric, Shape } from "../tilebase.js" */
/** @import { AnswerOn, QuestionOn, Topic } from "./questions.js" */

/**
 * `ask` rejects if the signal aborts first, so an answer that is no longer wanted never arrives.
 * @typedef {object} Oracle
 * @property {Shape} shape
 * @property {Metric} metric
 * @property {string} method How it answers, for people.
 * @property {<T extends Topic>(topic: T, question: QuestionOn<T>, signal: AbortSignal) => Promise<AnswerOn<T>>} ask
 */

const MAIN_FILE = "table.tilebase";
const FIFTEEN_FILE = "4x4.tilebase";

/** An unwanted search may run on for this long, since most end sooner than a new worker starts. */
const GRACE_MS = 250;

/**
 * An oracle for the page's own table, and one for 4x4 if that file is hosted too.
 * @returns {Promise<Oracle[]>}
 */
export async function findOracles() {
  const [bytes, hasFifteen] = await Promise.all([download(MAIN_FILE), isHosted(FIFTEEN_FILE)]);
  const table = openTable(bytes);
  const oracles = [
    table instanceof Table ? new Lookup(table) : new Search(table.shape, async () => bytes),
  ];
  if (hasFifteen && (table.shape.rows !== 4 || table.shape.columns !== 4)) {
    oracles.push(new Search({ rows: 4, columns: 4 }, downloadFifteen));
  }
  return oracles;
}

/**
 * @param {Shape} shape One that some oracle serves, transposed or not.
 * @param {Oracle[]} oracles
 */
export function oracleFor(shape, oracles) {
  const sides = (/** @type {Shape} */ { rows, columns }) => [rows, columns].sort().join();
  return oracles.find((oracle) => sides(oracle.shape) === sides(shape)) ?? oracles[0];
}

/** @implements {Oracle} */
class Lookup {
  method = "every distance is one lookup";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.shape = table.shape;
    this.metric = table.metric;
  }

  /** @type {Oracle["ask"]} */
  ask = async (topic, question, signal) => {
    signal.throwIfAborted();
    return answer(this.#table, topic, question);
  };
}

/** @implements {Oracle} */
class Search {
  method = "every distance is proven by a search over pattern tables";
  /** @type {Metric} */
  metric = "single";
  #load;
  /** @type {Promise<ArrayBuffer> | undefined} */
  #bytes;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} Settles when the worker is free. */
  #turn = Promise.resolve();

  /**
   * @param {Shape} shape
   * @param {() => Promise<ArrayBuffer>} load Called when the file is first needed.
   */
  constructor(shape, load) {
    this.shape = shape;
    this.#load = load;
  }

  /** @type {Oracle["ask"]} */
  ask = async (topic, question, signal) => {
    const reply = this.#turn.then(() => this.#consult({ topic, question }, signal));
    this.#turn = reply.catch(() => {});
    const { answer, error } = await reply;
    signal.throwIfAborted();
    if (error) throw error;
    return answer;
  };

  /**
   * @param {object} message
   * @param {AbortSignal} signal
   * @returns {Promise<{ answer?: any, error?: Error }>}
   */
  async #consult(message, signal) {
    const bytes = this.#worker ? undefined : await this.#file();
    signal.throwIfAborted();
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;

    const replied = new AbortController();
    return new Promise((resolve, reject) => {
      const giveUp = (/** @type {unknown} */ reason) => {
        if (replied.signal.aborted) return;
        worker.terminate();
        this.#worker = undefined;
        reject(reason);
      };
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => giveUp(new Error("the search could not run in this browser"));
      signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MS, signal.reason), {
        signal: replied.signal,
      });
      worker.postMessage({ ...message, bytes });
    }).finally(() => replied.abort());
  }

  /** A download that failed is tried again with the next question. */
  #file() {
    this.#bytes ??= this.#load().catch((error) => {
      this.#bytes = undefined;
      throw new Error(`the table did not load: ${error.message}`);
    });
    return this.#bytes;
  }
}

async function downloadFifteen() {
  const bytes = await download(FIFTEEN_FILE);
  // A damaged download must fail here, where it is not kept.
  new Patterns(bytes);
  return bytes;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response.arrayBuffer();
}

/** @param {string} name */
async function isHosted(name) {
  const response = await fetch(name, { method: "HEAD" }).catch(() => undefined);
  // Some hosts answer for a missing file with their home page.
  return response?.ok === true && !response.headers.get("Content-Type")?.includes("html");
}
