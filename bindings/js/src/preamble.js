// What every kind of file shares: its first 24 bytes, and the checks of its length and content.

import { damaged, TableError, truncated } from "./errors.js";

export const HEADER_SIZE = 4096;
export const KIND = { complete: 1, patterns: 2, multiPatterns: 3 };
const READERS = {
  [KIND.complete]: "a complete table; use new Table()",
  [KIND.patterns]: "pattern tables; use new Patterns()",
  [KIND.multiPatterns]: "multi-tile pattern tables; use loadSolver() or a SolverWorker",
};
const MAGIC = "TILEBASE";
const PREAMBLE_SIZE = 24;
const OFFSET = { version: 8, kind: 12, headerSize: 16, headerChecksum: 20 };

/** @param {ArrayBufferLike | ArrayBufferView} bytes */
export function viewOf(bytes) {
  return ArrayBuffer.isView(bytes)
    ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new DataView(bytes);
}

/**
 * The kind of a file, if that and its version are known here.
 * @param {DataView} file
 */
export function readKind(file) {
  const size = file.byteLength;
  if ([...MAGIC].some((_, i) => i < size && file.getUint8(i) !== MAGIC.charCodeAt(i))) {
    throw new TableError("foreign", `this is not a table: it does not start with "${MAGIC}"`);
  }
  if (size < PREAMBLE_SIZE) {
    throw truncated(`it ends inside its header, after ${size} bytes`);
  }
  const [version, kind] = [file.getUint32(OFFSET.version, true), file.getUint32(OFFSET.kind, true)];
  if (version > 1 || !Object.values(KIND).includes(kind)) {
    throw new TableError(
      "newer",
      `this release cannot read a table of format version ${version} and kind ${kind}; upgrade tilebase`,
    );
  }
  return kind;
}

/**
 * Checks that the file starts with an intact header of one kind.
 * @param {DataView} file
 * @param {number} expectedKind
 */
export function checkPreamble(file, expectedKind) {
  const kind = readKind(file);
  if (kind !== expectedKind) {
    throw new TableError("newer", `this file is of kind ${kind}, ${READERS[kind]}`);
  }
  const version = file.getUint32(OFFSET.version, true);
  if (version === 0 || file.getUint32(OFFSET.headerSize, true) !== HEADER_SIZE) {
    throw damaged("the header has an impossible version or length");
  }
  if (file.byteLength < HEADER_SIZE) {
    throw truncated(`it ends inside its header, after ${file.byteLength} bytes`);
  }
  if (crc32(file, PREAMBLE_SIZE, HEADER_SIZE) !== file.getUint32(OFFSET.headerChecksum, true)) {
    throw damaged("the header does not match its checksum");
  }
}

/**
 * @param {DataView} file
 * @param {number} expected
 */
export function checkLength({ byteLength: found }, expected) {
  if (found < expected) {
    throw truncated(`it has ${found} of its ${expected} bytes`);
  }
  if (found > expected) {
    throw damaged(`it has ${found} bytes, but its table has only ${expected}`);
  }
}

const CRC_REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  }
  return remainder;
});

/**
 * @param {DataView} bytes
 * @param {number} start
 * @param {number} end
 */
export function crc32(bytes, start, end) {
  return ~crcRemainder(bytes, start, end) >>> 0;
}

/**
 * The loop stands alone, or V8 would leave its optimised code at the end of every page.
 * @param {DataView} bytes
 * @param {number} start
 * @param {number} end
 */
function crcRemainder(bytes, start, end) {
  let crc = ~0;
  for (let i = start; i < end; i++) {
    crc = (crc >>> 8) ^ CRC_REMAINDERS[(crc ^ bytes.getUint8(i)) & 0xff];
  }
  return crc;
}
