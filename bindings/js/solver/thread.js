// Runs worker.js, in a browser or in Node.js.

import { importFromNode } from "./node.js";

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => Promise<any>} ask One at a time. It rejects if the thread fails.
 * @property {() => void} end
 */

/** @returns {Promise<() => Thread>} What starts a thread. */
export async function findThreads() {
  if (typeof Worker === "function") return webThread;
  const [threads, events] = await Promise.all(
    ["node:worker_threads", "node:events"].map(importFromNode),
  );
  return () => nodeThread(threads, events);
}

/** @returns {Thread} */
function webThread() {
  // Bundlers look for exactly this expression.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return {
    ask: (message) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error("the solver's worker did not load"));
        worker.postMessage(message);
      }),
    end: () => worker.terminate(),
  };
}

/**
 * @param {any} threads
 * @param {any} events
 * @returns {Thread}
 */
function nodeThread(threads, events) {
  // In a variable, the name is not taken for a file to copy. Some of a process's flags stop a worker.
  const script = "./worker.js";
  const worker = new threads.Worker(new URL(script, import.meta.url), { execArgv: [] });
  return {
    async ask(message) {
      worker.ref();
      worker.postMessage(message);
      const [reply] = await events.once(worker, "message");
      // An idle thread does not keep the process alive.
      worker.unref();
      return reply;
    },
    end: () => worker.terminate(),
  };
}
