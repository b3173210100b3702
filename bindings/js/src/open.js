import { Patterns } from "./patterns/patterns.js";
import { KIND, readKind, viewOf } from "./preamble.js";
import { Table } from "./table.js";

/**
 * Reads a file of either kind.
 * @param {ArrayBufferLike | ArrayBufferView} bytes
 * @returns {Table | Patterns}
 * @throws {TableError}
 */
export function openTable(bytes) {
  return readKind(viewOf(bytes)) === KIND.patterns ? new Patterns(bytes) : new Table(bytes);
}
