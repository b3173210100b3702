// Calls the functions of crate/src/lib.rs, which says how they take and give their data.

import { TableError } from "../tilebase.js";

const STATUS = { answered: 0, unreachable: 1, damaged: 2 };

/**
 * Gives the bytes of the answer, or `null` if the goal cannot be reached.
 * @param {WebAssembly.Instance} instance
 * @param {string} name
 * @param {ArrayLike<number>} input
 * @param {(number | bigint | boolean)[]} args
 */
export function call(instance, name, input, ...args) {
  const exports = /** @type {any} */ (instance.exports);
  // A view does not outlast a call, in which the memory may grow. An address comes as signed.
  const view = (/** @type {number} */ address) =>
    new Uint8Array(exports.memory.buffer, address >>> 0, exports.buffer_length());

  view(exports.reserve(input.length)).set(input);
  const status = exports[name](...args);
  const output = view(exports.buffer_address()).slice();
  if (status === STATUS.answered) return output;
  if (status === STATUS.unreachable) return null;
  const text = new TextDecoder().decode(output);
  throw status === STATUS.damaged ? new TableError("damaged", text) : new RangeError(text);
}

/** @param {Uint8Array | null} answer */
export function wordsOf(answer) {
  return answer && new TextDecoder().decode(answer).split(" ").filter(Boolean);
}
