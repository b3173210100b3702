// Reads a tilebase table, which holds the distance between every two boards of a sliding-tile
// puzzle. SPDX-License-Identifier: MIT OR Apache-2.0

/** @typedef {{ readonly rows: number, readonly columns: number }} Shape */

/**
 * What counts as one move: sliding one tile, or any number of tiles of one row or column.
 * @typedef {"single" | "multi"} Metric
 */

/**
 * The blank's motion in one move: a letter, then a count if several tiles slide, as in `d2`.
 * @typedef {`${"d" | "l" | "r" | "u"}${"" | number}`} Move
 */

/**
 * A board as text (`283104765`, `283/104/765`, `2 8 3 1 x 4 7 6 5`), as cells or as rows of cells.
 * @typedef {Board | string | ArrayLike<number> | ArrayLike<ArrayLike<number>>} BoardLike
 */

/** Some text or cells are not a board, or a board does not suit a table or a move. */
export class BoardError extends Error {
  /** @override */
  name = "BoardError";
}

/** Some bytes are not a whole, right table. */
export class TableError extends Error {
  /** @override */
  name = "TableError";

  /**
   * @param {"foreign" | "newer" | "truncated" | "damaged"} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    /** @readonly */
    this.code = code;
  }
}

// ---- Boards -------------------------------------------------------------------------------------

const MAX_CELLS = 16;
const DIRECTIONS = /** @type {const} */ (["d", "l", "r", "u"]);

/** A valid arrangement of tiles, which never changes. */
export class Board {
  /**
   * @param {BoardLike} board
   * @param {Shape} [shape] Needed unless the board is in rows, or has 9 or 16 cells.
   * @throws {BoardError}
   */
  constructor(board, shape) {
    const listing = readListing(board);
    const { rows, columns } = shape ?? listing.shape ?? usualShape(listing.cells.length);
    checkListing(listing, { rows, columns });
    /** @readonly */
    this.rows = rows;
    /** @readonly */
    this.columns = columns;
    /**
     * The tiles row by row, with 0 for the blank.
     * @readonly
     * @type {readonly number[]}
     */
    this.cells = Object.freeze(listing.cells);
    Object.freeze(this);
  }

  /**
   * The standard goal: the tiles in order, then the blank.
   * @param {Shape} shape
   */
  static standard(shape) {
    checkShape(shape);
    const length = shape.rows * shape.columns;
    const cells = Array.from({ length }, (_, cell) => (cell + 1) % length);
    return new Board(cells, shape);
  }

  /**
   * Every legal move, in order of letter and then of count.
   * @param {Metric} [metric]
   * @returns {Move[]}
   */
  moves(metric = "single") {
    if (metric !== "single" && metric !== "multi") {
      throw new TypeError(`${quote(metric)} is not a metric; choose single or multi`);
    }
    /** @type {Move[]} */
    const moves = [];
    for (const direction of DIRECTIONS) {
      const { room } = lineFromBlank(this, direction);
      for (let tiles = 1; tiles <= room && (tiles === 1 || metric === "multi"); tiles++) {
        moves.push(tiles === 1 ? direction : `${direction}${tiles}`);
      }
    }
    return moves;
  }

  /**
   * The board after a move.
   * @param {Move} move
   * @returns {Board}
   * @throws {BoardError} If the move is not legal here.
   */
  play(move) {
    const [, direction, count] = /^([dlru])([1-9]?)$/.exec(move) ?? [];
    const { room, step } = lineFromBlank(this, direction);
    const tiles = Number(count || 1);
    if (tiles > room) {
      throw new BoardError(`${quote(move)} is not a move of the blank in ${this}`);
    }
    const cells = [...this.cells];
    for (let slid = 0, blank = cells.indexOf(0); slid < tiles; slid++, blank += step) {
      cells[blank] = cells[blank + step];
      cells[blank + step] = 0;
    }
    return new Board(cells, this);
  }

  /** @param {Board} other */
  equals(other) {
    return sameShape(this, other) && this.cells.every((tile, cell) => tile === other.cells[cell]);
  }

  /** One character a cell, with `/` between the rows unless the board is square. */
  toString() {
    const text = this.cells.map((tile) => tile.toString(16)).join("");
    const row = (/** @type {number} */ n) => text.slice(n * this.columns, (n + 1) * this.columns);
    const rows = Array.from({ length: this.rows }, (_, n) => row(n));
    return rows.join(this.rows === this.columns ? "" : "/");
  }
}

/**
 * How many cells lie beyond the blank in a direction, and the step in cell number to each next one.
 * @param {Board} board
 * @param {string | undefined} direction
 */
function lineFromBlank({ rows, columns, cells }, direction) {
  const blank = cells.indexOf(0);
  const [row, column] = [Math.floor(blank / columns), blank % columns];
  switch (direction) {
    case "d":
      return { room: rows - 1 - row, step: columns };
    case "l":
      return { room: column, step: -1 };
    case "r":
      return { room: columns - 1 - column, step: 1 };
    case "u":
      return { room: row, step: -columns };
    default:
      return { room: 0, step: 0 };
  }
}

/**
 * The cells that a value lists, and its shape if it has rows. They may not yet be a board.
 * @param {BoardLike} board
 * @returns {{ cells: number[], shape?: Shape }}
 */
function readListing(board) {
  if (board instanceof Board) {
    return { cells: [...board.cells], shape: board };
  }
  const items = typeof board === "string" ? readText(board) : board;
  if (!isList(items)) {
    throw new BoardError(`${quote(board)} is not a board; give text, cells or rows of cells`);
  }
  if (items.length === 0) {
    throw new BoardError("the board is empty");
  }
  const list = Array.from(/** @type {ArrayLike<unknown>} */ (items));
  if (!list.every(isList)) {
    return { cells: list.map(checkedCell) };
  }
  const shape = { rows: list.length, columns: list[0].length };
  if (list.some((row) => row.length !== shape.columns)) {
    throw new BoardError("the rows differ in length");
  }
  return { cells: list.flatMap((row) => Array.from(row, checkedCell)), shape };
}

/**
 * @param {string} text
 * @returns {number[] | number[][]} Rows of cells, or only cells if the text has no row breaks.
 */
function readText(text) {
  const lines = text.split(/[/|;\n\]]/).map((line) => line.match(/[^\s,[]+/g) ?? []);
  // A board with a word for each cell has the word "1", but a packed row is never that short.
  const spaced = lines.flat().some((word) => word.length === 1);
  const rows = spaced ? lines : lines.flat().map((word) => [...word]);
  const tiles = rows.filter((row) => row.length > 0).map((row) => row.map(readTile));
  return tiles.length === 1 ? tiles[0] : tiles;
}

/** @param {string} word */
function readTile(word) {
  if (/^[.xX_*]$/.test(word)) return 0;
  if (/^[a-fA-F]$/.test(word)) return Number.parseInt(word, 16);
  if (/^\d\d?$/.test(word)) return Number(word);
  throw new BoardError(`${quote(word)} is not a tile or a blank (0 . x _ *)`);
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isList(value) {
  return typeof value === "object" && value !== null && "length" in value;
}

/** @param {unknown} cell */
function checkedCell(cell) {
  if (typeof cell !== "number" || !Number.isInteger(cell)) {
    throw new BoardError(`cells must be integers, but one is the ${typeof cell} ${quote(cell)}`);
  }
  return cell;
}

/** @param {number} cells */
function usualShape(cells) {
  if (cells !== 9 && cells !== 16) {
    throw new BoardError(`${cells} cells need a shape; give one, or put / between the rows`);
  }
  return { rows: Math.sqrt(cells), columns: Math.sqrt(cells) };
}

/** @param {Shape} shape */
function checkShape(shape) {
  if (!isShape(shape, MAX_CELLS)) {
    throw new BoardError(
      `no board is ${spell(shape)}: the sides are at least 2, with at most ${MAX_CELLS} cells`,
    );
  }
}

/**
 * @param {{ cells: number[], shape?: Shape }} listing
 * @param {Shape} shape
 */
function checkListing({ cells, shape: ownShape }, shape) {
  checkShape(shape);
  if (ownShape && !sameShape(ownShape, shape)) {
    throw new BoardError(`the board is ${spell(ownShape)}, but must be ${spell(shape)}`);
  }
  const size = shape.rows * shape.columns;
  if (cells.length !== size) {
    throw new BoardError(`a ${spell(shape)} board has ${size} cells, not ${cells.length}`);
  }
  const missing = cells.findIndex((_, tile) => !cells.includes(tile));
  if (missing >= 0) {
    const name = (/** @type {number} */ tile) => (tile === 0 ? "the blank" : `tile ${tile}`);
    const stray = cells.find((tile) => tile < 0 || tile >= size);
    const repeated = cells[cells.findIndex((tile, cell) => cells.indexOf(tile) < cell)];
    const fault = stray
      ? `a ${spell(shape)} board has no tile ${stray}`
      : `${name(repeated)} is repeated`;
    throw new BoardError(`${fault}, and ${name(missing)} is missing`);
  }
}

/**
 * @param {Shape} shape
 * @param {number} maxCells
 */
function isShape({ rows, columns }, maxCells) {
  const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side >= 2;
  return isSide(rows) && isSide(columns) && rows * columns <= maxCells;
}

/**
 * @param {Shape} a
 * @param {Shape} b
 */
function sameShape(a, b) {
  return a.rows === b.rows && a.columns === b.columns;
}

/** @param {Shape} shape */
function spell({ rows, columns }) {
  return `${rows}x${columns}`;
}

/** @param {unknown} value */
function quote(value) {
  const text = String(value);
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

// ---- Tables -------------------------------------------------------------------------------------

/** Opening checks the distances of tables up to this size. */
const CHECKED_ON_OPENING = 16_000_000;

/**
 * The distance between every two boards of one shape, either way round, in one metric.
 *
 * A board without rows takes the shape of the other board, or else of the table. A goal that is
 * left out is the standard one. Queries throw a {@link BoardError} for a bad board.
 */
export class Table {
  #header;
  #data;

  /**
   * Reads a table from the bytes of its file, which are not copied and must not change.
   *
   * This checks the header and the length, and up to 16 MB also the checksum of the distances.
   * @param {ArrayBufferLike | ArrayBufferView} bytes
   * @throws {TableError}
   */
  constructor(bytes) {
    const file = ArrayBuffer.isView(bytes)
      ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
      : new DataView(bytes);
    checkPreamble(file);
    this.#header = readHeader(file);
    this.#data = new DataView(file.buffer, file.byteOffset + HEADER_SIZE, this.#header.dataSize);
    if (file.byteLength <= CHECKED_ON_OPENING) {
      this.checkData();
    }
  }

  /** @returns {Shape} The way round that the table was asked for. */
  get shape() {
    return this.#header.shape;
  }

  /** @returns {Metric} */
  get metric() {
    return this.#header.metric;
  }

  /**
   * Checks the distances against their checksum, which opening skips above 16 MB.
   * @throws {TableError}
   */
  checkData() {
    if (crc32(this.#data, 0, this.#data.byteLength) !== this.#header.dataChecksum) {
      throw damaged("the distances do not match their checksum");
    }
  }

  /**
   * The fewest moves from `start` to `goal`, or -1 if no moves lead there.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {number}
   */
  distance(start, goal) {
    return this.#lookUp(...this.#query(start, goal));
  }

  /**
   * Every first move of a shortest path, in order. There are none at the goal, or without a path.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {Move[]}
   */
  bestMoves(start, goal) {
    return this.#descents(...this.#query(start, goal));
  }

  /**
   * The alphabetically least shortest path, or `null` if there is none.
   * @param {BoardLike} start
   * @param {BoardLike} [goal]
   * @returns {Move[] | null}
   */
  path(start, goal) {
    const [first, last] = this.#query(start, goal);
    if (this.#lookUp(first, last) < 0) {
      return null;
    }
    /** @type {Move[]} */
    const path = [];
    for (let board = first; !board.equals(last); ) {
      const [move] = this.#descents(board, last);
      path.push(move);
      board = board.play(move);
    }
    return path;
  }

  /**
   * @param {BoardLike} start
   * @param {BoardLike | undefined} goal
   * @returns {[Board, Board]}
   */
  #query(start, goal) {
    const from = readListing(start);
    const to = goal === undefined ? undefined : readListing(goal);
    const shape = from.shape ?? to?.shape ?? this.shape;
    if (to?.shape && !sameShape(to.shape, shape)) {
      throw new BoardError(`the start is ${spell(shape)}, but the goal is ${spell(to.shape)}`);
    }
    const transposed = { rows: shape.columns, columns: shape.rows };
    if (!sameShape(shape, this.shape) && !sameShape(transposed, this.shape)) {
      throw new BoardError(`the board is ${spell(shape)}, but the table is ${spell(this.shape)}`);
    }
    return [new Board(from.cells, shape), to ? new Board(to.cells, shape) : Board.standard(shape)];
  }

  /**
   * @param {Board} start
   * @param {Board} goal
   */
  #descents(start, goal) {
    const distance = this.#lookUp(start, goal);
    if (distance < 0 || start.equals(goal)) {
      return [];
    }
    const moves = start.moves(this.metric);
    const best = moves.filter((move) => this.#lookUp(start.play(move), goal) === distance - 1);
    if (distance === 0 || best.length === 0) {
      throw damaged(`the distances from ${start} to ${goal} do not add up`);
    }
    return best;
  }

  /**
   * @param {Board} start
   * @param {Board} goal
   */
  #lookUp(start, goal) {
    const { views, segmentSize } = this.#header;
    const transposed = Number(goal.rows !== this.shape.rows);
    const { order, plane, parity } = views[transposed][goal.cells.indexOf(0)];

    const startTiles = order.map((cell) => start.cells[cell]);
    const goalTiles = order.map((cell) => goal.cells[cell]).filter((tile) => tile !== 0);
    const blank = startTiles.indexOf(0);
    // Naming the tiles by their order in the goal keeps every distance.
    const names = startTiles.filter((tile) => tile !== 0).map((tile) => goalTiles.indexOf(tile));

    let [rank, digitSum] = [0, 0];
    for (let i = 0; i < names.length; i++) {
      let digit = 0;
      for (let later = i + 1; later < names.length; later++) {
        digit += Number(names[later] < names[i]);
      }
      rank = rank * (names.length - i) + digit;
      digitSum += digit;
    }

    // Ranks 2k and 2k+1 differ by one swap, so only one of them is reachable.
    if (digitSum % 2 !== ((parity >> blank) & 1)) {
      return -1;
    }
    const segment = plane * order.length + blank;
    return this.#data.getUint8(segment * segmentSize + Math.floor(rank / 2));
  }
}

// ---- The file, as docs/format.md describes it ---------------------------------------------------

const MAGIC = "TILEBASE";
const PREAMBLE_SIZE = 24;
const HEADER_SIZE = 4096;
const VIEW_SIZE = 20;
const MAX_TABLE_CELLS = 12;
const METRICS = /** @type {const} */ (["single", "multi"]);
const OFFSET = {
  version: 8,
  kind: 12,
  headerSize: 16,
  headerChecksum: 20,
  rows: 24,
  columns: 25,
  metric: 26,
  planes: 27,
  dataChecksum: 28,
  planeSize: 32,
  views: 40,
};

/**
 * Checks that the file starts with an intact header, of a version and kind that is known here.
 * @param {DataView} file
 */
function checkPreamble(file) {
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
  if (version === 0 || file.getUint32(OFFSET.headerSize, true) !== HEADER_SIZE) {
    throw damaged("the header has an impossible version or length");
  }
  if (size < HEADER_SIZE) {
    throw truncated(`it ends inside its header, after ${size} bytes`);
  }
  if (crc32(file, PREAMBLE_SIZE, HEADER_SIZE) !== file.getUint32(OFFSET.headerChecksum, true)) {
    throw damaged("the header does not match its checksum");
  }
}

/**
 * Checksums can be forged, so this checks every field that a lookup indexes with.
 * @param {DataView} file
 */
function readHeader(file) {
  const [rows, columns] = [file.getUint8(OFFSET.rows), file.getUint8(OFFSET.columns)];
  const shape = Object.freeze({ rows, columns });
  const metric = METRICS.at(file.getUint8(OFFSET.metric));
  if (!isShape(shape, MAX_TABLE_CELLS) || metric === undefined) {
    throw damaged("the header has an impossible shape or metric");
  }

  const cells = rows * columns;
  const segmentSize = factorial(cells - 1) / 2;
  const planes = file.getUint8(OFFSET.planes);
  const views = [0, MAX_CELLS].map((first) =>
    Array.from({ length: cells }, (_, blank) => readView(file, first + blank, cells)),
  );
  const viewsFit = views
    .flat()
    .every(({ order, plane }) => plane < planes && order.every((_, cell) => order.includes(cell)));
  if (!viewsFit || file.getBigUint64(OFFSET.planeSize, true) !== BigInt(cells * segmentSize)) {
    throw damaged("the header does not fit its own shape");
  }

  const dataSize = planes * cells * segmentSize;
  const [found, expected] = [file.byteLength, HEADER_SIZE + dataSize];
  if (found < expected) {
    throw truncated(`it has ${found} of its ${expected} bytes`);
  }
  if (found > expected) {
    throw damaged(`it has ${found} bytes, but its table has only ${expected}`);
  }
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
    plane: file.getUint16(offset + MAX_CELLS, true),
    parity: file.getUint16(offset + MAX_CELLS + 2, true),
  };
}

/**
 * @param {number} n
 * @returns {number}
 */
function factorial(n) {
  return n <= 1 ? 1 : n * factorial(n - 1);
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
function crc32(bytes, start, end) {
  let crc = ~0;
  for (let i = start; i < end; i++) {
    crc = (crc >>> 8) ^ CRC_REMAINDERS[(crc ^ bytes.getUint8(i)) & 0xff];
  }
  return ~crc >>> 0;
}

const REMEDY = "fetch it again, or make it anew with: tilebase generate";

/** @param {string} detail */
function truncated(detail) {
  return new TableError("truncated", `the file is cut off: ${detail}; ${REMEDY}`);
}

/** @param {string} detail */
function damaged(detail) {
  return new TableError("damaged", `the file is damaged: ${detail}; ${REMEDY}`);
}
