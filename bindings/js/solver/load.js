import { importFromNode } from "./node.js";
import { instantiate } from "./solver.js";

/** @import { Solver, SolverOptions } from "./solver.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * A solver on this thread. It loads `solver.wasm`, and no table.
 * @param {SolverOptions} [options]
 * @returns {Promise<Solver>}
 */
export async function loadSolver(options) {
  return instantiate(await compile(), options);
}

/** Loads the WebAssembly once, or again after a failure. */
export function compile() {
  compiled ??= read(new URL("./solver.wasm", import.meta.url))
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((cause) => {
      compiled = undefined;
      throw new Error(`the solver did not load: ${cause.message}`, { cause });
    });
  return compiled;
}

/**
 * @param {URL} url
 * @returns {Promise<BufferSource>}
 */
async function read(url) {
  if (url.protocol === "file:") return (await importFromNode("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response.arrayBuffer();
}
