import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { openTable, Patterns, Table, TableError } from "../tilebase.js";
import { DATA, REPOSITORY, tableBytes } from "./fixtures.js";

const file = new Uint8Array(readFileSync(join(REPOSITORY, "tests/format-1/patterns/3x3.tilebase")));
const PAGES = 2;
const CHECKSUMS = 4096 * (1 + PAGES);

/**
 * Makes every checksum right, whatever the bytes are.
 * @param {Uint8Array} bytes
 */
function forged(bytes) {
  const view = new DataView(bytes.buffer);
  for (let page = 0; page < PAGES; page++) {
    const checksum = crc32(bytes.subarray(4096 * (page + 1), 4096 * (page + 2)));
    view.setUint32(CHECKSUMS + 4 * page, checksum, true);
  }
  view.setUint32(28, crc32(bytes.subarray(CHECKSUMS)), true);
  view.setUint32(20, crc32(bytes.subarray(24, 4096)), true);
  return bytes;
}

/**
 * @param {number} offset
 * @param {number} value
 */
function withByte(offset, value) {
  return file.slice().fill(value, offset, offset + 1);
}

/**
 * @param {Uint8Array} bytes
 * @param {TableError["code"]} code
 * @param {RegExp} message
 */
function assertRefused(bytes, code, message) {
  assert.throws(() => new Patterns(bytes), { name: "TableError", code, message });
}

test("the pinned pattern file reads from the middle of a larger buffer", () => {
  assert.deepEqual(forged(file.slice()), file);
  const patterns = new Patterns(Uint8Array.of(9, ...file, 9).subarray(1, -1));
  assert.deepEqual([patterns.shape, patterns.metric], [{ rows: 3, columns: 3 }, "single"]);
  assert.equal(patterns.distance("867254301"), 31);
});

test("openTable reads either kind, and each class names the other for its files", () => {
  const complete = tableBytes("2x3-single");
  assert.ok(openTable(file) instanceof Patterns);
  assert.ok(openTable(complete) instanceof Table);
  assertRefused(complete, "newer", /new Table/);
  assert.throws(() => new Table(file), /new Patterns/);
});

test("foreign and newer pattern files are refused", () => {
  assertRefused(new TextEncoder().encode("<!doctype html>"), "foreign", /not a table/);
  assertRefused(withByte(8, 2), "newer", /version 2.*upgrade/);
});

test("a pattern file of a wrong length is refused", () => {
  for (const size of [0, 7, 23, 24, 4095, 4096, 8192, CHECKSUMS, file.length - 1]) {
    assertRefused(file.subarray(0, size), "truncated", new RegExp(`cut off: .* ${size} `));
  }
  assertRefused(Uint8Array.of(...file, 0), "damaged", /12297 bytes/);
});

test("a flipped bit in any part of a pattern file is noticed", () => {
  for (let offset = 16; offset < file.length; offset += offset < 600 ? 1 : 7) {
    const part = offset < 4096 ? /header/ : /page/;
    assertRefused(withByte(offset, file[offset] ^ (1 << (offset % 8))), "damaged", part);
  }
  const fifteen = readFileSync(join(DATA, "4x4.tilebase"));
  fifteen[2_000_000] ^= 1;
  assertRefused(fifteen, "damaged", /page at byte 1998848/);
});

test("impossible fields of a pattern file are refused despite their checksum", () => {
  /** @type {[number, number, RegExp][]} */
  const cases = [
    [24, 6, /shape/],
    [27, 33, /number of tables/],
    [33, 0xff, /home/],
    [34, 0xff, /home/],
    [160, 31, /group/],
    [161, 8, /group/],
    [160, 255, /split/],
  ];
  for (const [offset, value, message] of cases) {
    assertRefused(forged(withByte(offset, value)), "damaged", message);
  }
});

test("a forged pattern header gives the right distance or a TableError", () => {
  let answered = 0;
  for (let offset = 26; offset < 184; offset++) {
    for (const value of [0, 1, 2, 4, 255]) {
      try {
        const patterns = new Patterns(forged(withByte(offset, value)));
        assert.equal(patterns.distance("312/645/780", "blank-first"), 4);
        answered++;
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
      }
    }
  }
  assert.ok(answered > 0);
});

test("forged entries that do not lead home are refused", () => {
  for (const entries of [0, 255]) {
    const patterns = new Patterns(forged(file.slice().fill(entries, 4096, CHECKSUMS)));
    assert.throws(() => patterns.path("867254301"), { name: "TableError", code: "damaged" });
  }
});
