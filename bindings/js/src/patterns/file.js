// A file of pattern tables, as docs/format.md describes it.

import { damaged } from "../errors.js";
import { factorial } from "../permutations.js";
import { checkLength, checkPreamble, crc32, HEADER_SIZE, KIND } from "../preamble.js";
import { isShape, MAX_SMALL_CELLS, neighboursIn, transposed } from "../shape.js";
import { has, lowestOf, regionOf, sizeOf } from "./cell-sets.js";
import { Footprints } from "./footprints.js";

/** @import { Shape } from "../shape.js" */

/**
 * @typedef {object} PatternTable
 * @property {number} home The cells of its tiles in the goal.
 * @property {number} homeRegion
 * @property {Footprints} footprints
 * @property {number} rowSize
 * @property {Uint8Array} rows
 */

/**
 * A group of a split. `cellOf` takes each cell of the upright board to that of the table.
 * @typedef {{ table: PatternTable, cellOf: number[] }} Placement
 */

const PAGE_SIZE = 4096;
const MAX_TABLES = 32;
const MAX_GROUP_SIZE = 8;
const MAX_SPLITS = 4;
const GROUPS_PER_SPLIT = 3;
const ABSENT = 255;
const OFFSET = { rows: 24, columns: 25, tables: 27, checksum: 28, homes: 32, splits: 160 };

/**
 * Checks all of the file, since a search has no way to notice a wrong bit.
 * @param {DataView} file
 */
export function readPatternFile(file) {
  checkPreamble(file, KIND.patterns);
  const [rows, columns] = [file.getUint8(OFFSET.rows), file.getUint8(OFFSET.columns)];
  const shape = Object.freeze({ rows, columns });
  if (!isShape(shape, MAX_SMALL_CELLS) || file.getUint8(OFFSET.tables) > MAX_TABLES) {
    throw damaged("the header has an impossible shape or number of tables");
  }
  const upright = columns > rows ? transposed(shape) : shape;
  const tables = readTables(file, upright);
  const splits = Array.from({ length: rows * columns }, (_, blank) =>
    readSplits(file, blank, tables, upright),
  );
  return { shape, splits };
}

/**
 * @param {DataView} file
 * @param {Shape} shape
 * @returns {PatternTable[]}
 */
function readTables(file, shape) {
  /** @type {Footprints[]} */
  const footprintsBySize = [];
  let end = HEADER_SIZE;
  const plans = Array.from({ length: file.getUint8(OFFSET.tables) }, (_, index) => {
    const [home, homeRegion] = [0, 2].map((i) =>
      file.getUint16(OFFSET.homes + 4 * index + i, true),
    );
    if (!isHome(home, homeRegion, shape)) throw damaged("the header has an impossible home");
    const tiles = sizeOf(home);
    footprintsBySize[tiles] ??= new Footprints(shape, tiles);
    const footprints = footprintsBySize[tiles];
    const rowSize = 8 * Math.ceil(footprints.count / 64);
    const [start, size] = [end, rowSize * factorial(tiles)];
    end += size;
    return { home, homeRegion, footprints, rowSize, start, size };
  });
  checkPages(file, Math.ceil((end - HEADER_SIZE) / PAGE_SIZE));
  return plans.map(({ start, size, ...table }) => ({
    ...table,
    rows: new Uint8Array(file.buffer, file.byteOffset + start, size),
  }));
}

/**
 * @param {number} home
 * @param {number} region
 * @param {Shape} shape
 */
function isHome(home, region, shape) {
  const cells = shape.rows * shape.columns;
  return (
    sizeOf(home) >= 1 &&
    sizeOf(home) <= Math.min(MAX_GROUP_SIZE, cells - 3) &&
    (home | region) >> cells === 0 &&
    region !== 0 &&
    (home & region) === 0 &&
    regionOf(lowestOf(region), home, neighboursIn(shape)) === region
  );
}

/**
 * @param {DataView} file
 * @param {number} pages
 */
function checkPages(file, pages) {
  const checksums = HEADER_SIZE + pages * PAGE_SIZE;
  checkLength(file, checksums + 4 * pages);
  if (crc32(file, checksums, file.byteLength) !== file.getUint32(OFFSET.checksum, true)) {
    throw damaged("the checksums of the pages do not match their own");
  }
  for (let page = 0; page < pages; page++) {
    const start = HEADER_SIZE + page * PAGE_SIZE;
    if (crc32(file, start, start + PAGE_SIZE) !== file.getUint32(checksums + 4 * page, true)) {
      throw damaged(`the page at byte ${start} does not match its checksum`);
    }
  }
}

/**
 * @param {DataView} file
 * @param {number} blank The cell of the goal's blank.
 * @param {PatternTable[]} tables
 * @param {Shape} shape
 * @returns {Placement[][]}
 */
function readSplits(file, blank, tables, shape) {
  const splits = Array.from({ length: MAX_SPLITS }, (_, split) => {
    const first = (blank * MAX_SPLITS + split) * GROUPS_PER_SPLIT;
    return Array.from({ length: GROUPS_PER_SPLIT }, (_, i) => OFFSET.splits + 2 * (first + i))
      .filter((offset) => file.getUint8(offset) !== ABSENT)
      .map((offset) => {
        const [table, symmetry] = [tables.at(file.getUint8(offset)), file.getUint8(offset + 1)];
        if (!table || symmetry >= (shape.rows === shape.columns ? 8 : 4)) {
          throw damaged("the header has an impossible group");
        }
        return { table, cellOf: images(symmetry, shape) };
      });
  }).filter((split) => split.length > 0);

  if (splits.length === 0 || !splits.every((split) => isSplit(split, blank))) {
    throw damaged("the header has an impossible split");
  }
  return splits;
}

/**
 * Whether each tile is in one group, and the blank in the home region of every group.
 * @param {Placement[]} groups
 * @param {number} blank
 */
function isSplit(groups, blank) {
  const owners = (/** @type {number} */ cell) =>
    groups.filter(({ table, cellOf }) => has(table.home, cellOf[cell])).length;
  return (
    groups[0].cellOf.every((_, cell) => cell === blank || owners(cell) === 1) &&
    groups.every(({ table, cellOf }) => has(table.homeRegion, cellOf[blank]))
  );
}

/**
 * Where a symmetry takes each cell.
 * @param {number} symmetry
 * @param {Shape} shape
 */
function images(symmetry, { rows, columns }) {
  return Array.from({ length: rows * columns }, (_, cell) => {
    let [row, column] = [Math.floor(cell / columns), cell % columns];
    if (symmetry & 1) column = columns - 1 - column;
    if (symmetry & 2) row = rows - 1 - row;
    return symmetry & 4 ? column * columns + row : row * columns + column;
  });
}
