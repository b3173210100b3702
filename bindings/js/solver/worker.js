// The far end of a SolverWorker. The first question brings the WebAssembly and the options with it.

import { importFromNode } from "./node.js";
import { instantiate } from "./solver.js";

/** @type {Promise<any> | undefined} */
let solver;

/** @param {{ onmessage: unknown, postMessage: (reply: unknown) => void }} port */
function serve(port) {
  port.onmessage = async (/** @type {MessageEvent} */ { data: { setup, method, args } }) => {
    try {
      solver ??= instantiate(setup.module, setup.options);
      port.postMessage({ answer: (await solver)[method](...args) });
    } catch (error) {
      const { name, message, code } = /** @type {Error & { code?: string }} */ (error);
      port.postMessage({ error: { name, message, code } });
    }
  };
}

if (typeof postMessage === "function") serve(globalThis);
else importFromNode("node:worker_threads").then(({ parentPort }) => serve(parentPort));
