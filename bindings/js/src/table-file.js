// The header of a complete table, as docs/format.md describes it.

import { damaged } from "./errors.js";
import { factorial } from "./permutations.js";
import { checkLength, checkPreamble, HEADER_SIZE, KIND } from "./preamble.js";
import { isShape, MAX_SMALL_CELLS } from "./shape.js";

const VIEW_SIZE = 20;
const MAX_TABLE_CELLS = 12;
const METRICS = /** @type {const} */ (["single", "multi"]);
const OFFSET = {
  rows: 24,
  columns: 25,
  metric: 26,
  planes: 27,
  dataChecksum: 28,
  planeSize: 32,
  views: 40,
};

/**
 * Checksums can be forged, so this checks every field that a lookup indexes with.
 * @param {DataView} file
 */
export function readHeader(file) {
  checkPreamble(file, KIND.complete);
  const [rows, columns] = [file.getUint8(OFFSET.rows), file.getUint8(OFFSET.columns)];
  const shape = Object.freeze({ rows, columns });
  const metric = METRICS.at(file.getUint8(OFFSET.metric));
  if (!isShape(shape, MAX_TABLE_CELLS) || metric === undefined) {
    throw damaged("the header has an impossible shape or metric");
  }

  const cells = rows * columns;
  const segmentSize = factorial(cells - 1) / 2;
  const planes = file.getUint8(OFFSET.planes);
  const views = [0, MAX_SMALL_CELLS].map((first) =>
    Array.from({ length: cells }, (_, blank) => readView(file, first + blank, cells)),
  );
  const viewsFit = views
    .flat()
    .every(({ order, plane }) => plane < planes && order.every((_, cell) => order.includes(cell)));
  if (!viewsFit || file.getBigUint64(OFFSET.planeSize, true) !== BigInt(cells * segmentSize)) {
    throw damaged("the header does not fit its own shape");
  }

  const dataSize = planes * cells * segmentSize;
  checkLength(file, HEADER_SIZE + dataSize);
  const dataChecksum = file.getUint32(OFFSET.dataChecksum, true);
  return { shape, metric, views, segmentSize, dataSize, dataChecksum };
}

/**
 * @param {DataView} file
 * @param {number} index
 * @param {number} cells
 */
function readView(file, index, cells) {
  const offset = OFFSET.views + index * VIEW_SIZE;
  return {
    order: Array.from({ length: cells }, (_, i) => file.getUint8(offset + i)),
    plane: file.getUint16(offset + MAX_SMALL_CELLS, true),
    parity: file.getUint16(offset + MAX_SMALL_CELLS + 2, true),
  };
}
