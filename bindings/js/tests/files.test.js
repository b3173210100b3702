import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { Table, TableError } from "../tilebase.js";
import { tableBytes } from "./fixtures.js";

const file = tableBytes("2x3-multi");

/**
 * Makes both checksums right, whatever the bytes are.
 * @param {Uint8Array} bytes
 */
function forged(bytes) {
  const view = new DataView(bytes.buffer);
  view.setUint32(28, crc32(bytes.subarray(4096)), true);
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
  assert.throws(() => new Table(bytes), { name: "TableError", code, message });
}

test("a table reads from the middle of a larger buffer", () => {
  const table = new Table(Uint8Array.of(9, ...file, 9).subarray(1, -1));
  assert.deepEqual([table.shape, table.metric], [{ rows: 2, columns: 3 }, "multi"]);
  assert.deepEqual(table.path("123/045"), ["r2"]);
});

test("every wrong length is refused", () => {
  for (let size = 0; size < file.length; size++) {
    assertRefused(file.subarray(0, size), "truncated", new RegExp(`cut off: .* ${size} `));
  }
  assertRefused(Uint8Array.of(...file, 0), "damaged", /4817 bytes, but its table has only 4816/);
});

test("foreign and newer files are refused", () => {
  assertRefused(new TextEncoder().encode("<!doctype html>"), "foreign", /not a table/);
  assertRefused(withByte(8, 2), "newer", /version 2.*upgrade/);
  assertRefused(withByte(12, 2), "newer", /kind 2.*new Patterns/);
  assertRefused(withByte(12, 3), "newer", /kind 3.*loadSolver/);
  assertRefused(withByte(12, 4), "newer", /kind 4.*upgrade/);
  assertRefused(withByte(8, 0), "damaged", /impossible version/);
});

test("every damaged byte is noticed", () => {
  for (let offset = 16; offset < file.length; offset++) {
    const part = offset < 4096 ? /header/ : /distances/;
    assertRefused(withByte(offset, file[offset] ^ 1), "damaged", part);
  }
});

test("impossible fields are refused despite their checksum", () => {
  const offsets = { rows: 24, metric: 26, planeLength: 39, order: 40, lastPlane: 476 };
  for (const offset of Object.values(offsets)) {
    assertRefused(forged(withByte(offset, 5)), "damaged", /header/);
  }
  assertRefused(forged(withByte(27, 1)), "damaged", /header/);
});

test("a forged header gives a number or a TableError, and nothing else", () => {
  let answered = 0;
  for (let offset = 24; offset < 680; offset++) {
    for (const value of [0, 1, 2, 5, 6, 255]) {
      try {
        const table = new Table(forged(withByte(offset, value)));
        for (const start of ["543/210", "54/32/10", "543/120", "54/31/20"]) {
          for (const goal of ["012345", "102345", "120345", "123045", "123405", "123450"]) {
            assert.ok(Number.isInteger(table.distance(start, goal)));
            answered++;
          }
        }
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
      }
    }
  }
  assert.ok(answered > 0);
});

test("forged distances never give a path that misses the goal", () => {
  for (const distance of [0, 7]) {
    const table = new Table(forged(file.slice().fill(distance, 4096)));
    assert.throws(() => table.path("123/405"), { code: "damaged", message: /do not add up/ });
  }
});

test("a table above 16 MB has its distances checked on request", () => {
  // Unused planes take the 3x3 table past the limit.
  const planes = 89;
  const large = new Uint8Array(4096 + planes * 181_440);
  large.set(tableBytes("3x3-single"));
  large[27] = planes;
  new Table(forged(large)).checkData();

  large[large.length - 1] ^= 1;
  const table = new Table(large);
  assert.throws(() => table.checkData(), { code: "damaged", message: /checksum/ });
});
