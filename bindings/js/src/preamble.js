// The first 24 bytes of a file, which mean the same in every version and kind of table.

import { damaged, TableError, truncated } from "./errors.js";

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
 * Checks that the file starts with an intact header, of a version and kind that is known here.
 * @param {DataView} file
 * @param {number} headerSize
 */
export function checkPreamble(file, headerSize) {
  const size = file.byteLength;
  if ([...MAGIC].some((_, i) => i < size && file.getUint8(i) !== MAGIC.charCodeAt(i))) {
    throw new TableError("foreign", `this is not a table: it does not start with "${MAGIC}"`);
  }
  if (size < PREAMBLE_SIZE) {
    throw truncated(`it ends inside its header, after ${size} bytes`);
  }
  const [version, kind] = [file.getUint32(OFFSET.version, true), file.getUint32(OFFSET.kind, true)];
  if (version > 1 || kind !== 1) {
    throw new TableError(
      "newer",
      `this release cannot read a table of format version ${version} and kind ${kind}; upgrade tilebase`,
    );
  }
  if (version === 0 || file.getUint32(OFFSET.headerSize, true) !== headerSize) {
    throw damaged("the header has an impossible version or length");
  }
  if (size < headerSize) {
    throw truncated(`it ends inside its header, after ${size} bytes`);
  }
  if (crc32(file, PREAMBLE_SIZE, headerSize) !== file.getUint32(OFFSET.headerChecksum, true)) {
    throw damaged("the header does not match its checksum");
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
  let crc = ~0;
  for (let i = start; i < end; i++) {
    crc = (crc >>> 8) ^ CRC_REMAINDERS[(crc ^ bytes.getUint8(i)) & 0xff];
  }
  return ~crc >>> 0;
}
