// tilebase: exact distances and best moves for sliding-tile puzzles.
// Generated from src/ by `npm run build`. SPDX-License-Identifier: MIT OR Apache-2.0
// src/errors.js
var BoardError = class extends Error {
	name = "BoardError";
};
var TableError = class extends Error {
	name = "TableError";
	constructor(code, message) {
		super(message);
		this.code = code;
	}
};
function quote(value) {
	const text = String(value);
	return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}
const REMEDY = "fetch it again, or make it anew with: tilebase generate";
function truncated(detail) {
	return new TableError("truncated", `the file is cut off: ${detail}; ${REMEDY}`);
}
function damaged(detail) {
	return new TableError("damaged", `the file is damaged: ${detail}; ${REMEDY}`);
}
// src/spelling.js
const WORD = /[^\s,;/|[\](){}"'=“”‘’，；\u200b]+/g;
const ROW_BREAK = /[/|\n\])}]/;
const ROW_BREAK_OR_SEMICOLON = /[/|\n\])};]/;
const NUMBER = /^-?\d\d?(\.\d*)?(e\+\d\d)?$/i;
const PACKED_AS_FLOAT = /^(\d{8,9}\.0|\d\.\d+e\+0[78])$/i;
function wordsOf(text) {
	return [...text.match(WORD) ?? []];
}
function readText(text) {
	const words = wordsOf(text);
	const rows = isSpaced(words) ? spacedRows(text) : words.map(packedRow);
	const tiles = readTiles(rows.flat());
	return rows.length > 1 ? rows.map((row) => tiles.splice(0, row.length)) : tiles;
}
function isSpaced(words) {
	return words.some((word) => word.length === 1) || words.filter((word) => /^0\d$|\.|\+/.test(word)).length > 1;
}
function spacedRows(text) {
	for (const rowBreak of [ROW_BREAK_OR_SEMICOLON, ROW_BREAK]) {
		const rows = text.split(rowBreak).map(wordsOf);
		if (rows.some((row) => row.length > 1)) return rows.filter((row) => row.length > 0);
	}
	return [wordsOf(text)];
}
function packedRow(word) {
	return [...PACKED_AS_FLOAT.test(word) ? String(Number(word)) : word];
}
function readTiles(cells) {
	const tiles = cells.map(tileOf);
	const blank = tiles.includes(0) ? void 0 : otherBlank(cells, tiles);
	return tiles.map((tile, at) => {
		if (at === blank) return 0;
		if (tile !== void 0) return tile;
		throw new BoardError(`${quote(cells[at])} is not a tile or a blank (0 . x _ *)`);
	});
}
function tileOf(cell) {
	if (/^[.x_*]$/i.test(cell)) return 0;
	if (/^[a-f]$/i.test(cell)) return Number.parseInt(cell, 16);
	return NUMBER.test(cell) && Number.isInteger(Number(cell)) ? Number(cell) : void 0;
}
function otherBlank(cells, tiles) {
	const lastTile = cells.length - 1;
	const needsNoB = lastTile < 11 || tiles.indexOf(11) !== tiles.lastIndexOf(11);
	const places = [...cells.keys()].filter((at) => {
		if (/^(-|none|null)$/i.test(cells[at]) || tiles[at] === -1) return true;
		if (/^b$/i.test(cells[at])) return needsNoB;
		return tiles[at] === 16 && lastTile === 15;
	});
	return places.length === 1 ? places[0] : void 0;
}
// src/goals.js
const NAMES = [
	"standard",
	"blank-first",
	"snail"
];
function goalName(value) {
	if (typeof value !== "string") return void 0;
	const text = wordsOf(value).join("-").replaceAll("_", "-").toLowerCase();
	return NAMES.find((name) => name === text);
}
function goalCells(name, shape) {
	const length = shape.rows * shape.columns;
	const cells = Array.from({ length }, (_, cell) => cell);
	if (name === "blank-first") return cells;
	const route = name === "snail" ? spiral(shape) : cells;
	return cells.map((cell) => (route.indexOf(cell) + 1) % length);
}
function spiral({ rows, columns }) {
	let grid = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => row * columns + column));
	const route = [];
	while (grid.length > 0) {
		const [top, ...rest] = grid;
		route.push(...top);
		grid = rest[0]?.map((_, column) => rest.map((row) => row[column])).reverse() ?? [];
	}
	return route;
}
function usualShape(cells) {
	if (cells !== 9 && cells !== 16) throw new BoardError(`${cells} cells need a shape; give one, or put / between the rows`);
	return {
		rows: Math.sqrt(cells),
		columns: Math.sqrt(cells)
	};
}
function checkShape(shape) {
	if (!isShape(shape, 16)) throw new BoardError(`no board is ${spell(shape)}: the sides are at least 2, with at most 16 cells`);
}
function isShape({ rows, columns }, maxCells) {
	const isSide = (side) => Number.isInteger(side) && side >= 2;
	return isSide(rows) && isSide(columns) && rows * columns <= maxCells;
}
function sameShape(a, b) {
	return a.rows === b.rows && a.columns === b.columns;
}
function spell({ rows, columns }) {
	return `${rows}x${columns}`;
}
function transposed({ rows, columns }) {
	return {
		rows: columns,
		columns: rows
	};
}
// src/listing.js
function readListing(board) {
	const items = typeof board === "string" ? readText(board) : board;
	if (!isList(items)) throw new BoardError(`${quote(board)} is not a board; give text, cells or rows of cells`);
	if (items.length === 0) throw new BoardError("the board is empty");
	const list = Array.from(items);
	if (!list.every(isList)) return { cells: list.map(checkedCell) };
	const shape = {
		rows: list.length,
		columns: list[0].length
	};
	if (list.some((row) => row.length !== shape.columns)) throw new BoardError("the rows differ in length");
	return {
		cells: list.flatMap((row) => Array.from(row, checkedCell)),
		shape
	};
}
function checkListing({ cells, shape: ownShape }, shape) {
	checkShape(shape);
	if (ownShape && !sameShape(ownShape, shape)) throw new BoardError(`the board is ${spell(ownShape)}, but must be ${spell(shape)}`);
	const size = shape.rows * shape.columns;
	if (cells.length !== size) throw new BoardError(`a ${spell(shape)} board has ${size} cells, not ${cells.length}`);
	const missing = cells.findIndex((_, tile) => !cells.includes(tile));
	if (missing >= 0) {
		const name = (tile) => tile === 0 ? "the blank" : `tile ${tile}`;
		const stray = cells.find((tile) => tile < 0 || tile >= size);
		const repeated = cells[cells.findIndex((tile, cell) => cells.indexOf(tile) < cell)];
		throw new BoardError(`${stray ? `a ${spell(shape)} board has no tile ${stray}` : `${name(repeated)} is repeated`}, and ${name(missing)} is missing`);
	}
}
function isList(value) {
	return typeof value === "object" && value !== null && "length" in value;
}
function checkedCell(cell) {
	if (typeof cell !== "number" || !Number.isInteger(cell)) throw new BoardError(`cells must be integers, but one is the ${typeof cell} ${quote(cell)}`);
	return cell;
}
// src/board.js
const DIRECTIONS = [
	"d",
	"l",
	"r",
	"u"
];
var Board = class Board {
	constructor(board, shape) {
		const listing = listingOf(board);
		const { rows, columns } = shape ?? listing.shape ?? usualShape(listing.cells.length);
		checkListing(listing, {
			rows,
			columns
		});
		this.rows = rows;
		this.columns = columns;
		this.cells = Object.freeze(listing.cells);
		Object.freeze(this);
	}
	static standard(shape) {
		return Board.goal("standard", shape);
	}
	static goal(goal, shape) {
		checkShape(shape);
		const name = goalName(goal);
		return new Board(name ? goalCells(name, shape) : goal, shape);
	}
	moves(metric = "single") {
		if (metric !== "single" && metric !== "multi") throw new TypeError(`${quote(metric)} is not a metric; choose single or multi`);
		const moves = [];
		for (const direction of DIRECTIONS) {
			const { room } = lineFromBlank(this, direction);
			for (let tiles = 1; tiles <= room && (tiles === 1 || metric === "multi"); tiles++) moves.push(tiles === 1 ? direction : `${direction}${tiles}`);
		}
		return moves;
	}
	play(move) {
		if (typeof move === "number") {
			const slide = this.moveOf(move);
			if (!slide) throw new BoardError(`tile ${move} is not beside the blank in ${this}`);
			return this.play(slide);
		}
		const [, direction, count] = /^([dlru])([1-9]?)$/.exec(move) ?? [];
		const { room, step } = lineFromBlank(this, direction);
		const tiles = Number(count || 1);
		if (tiles > room) throw new BoardError(`${quote(move)} is not a move of the blank in ${this}`);
		const cells = [...this.cells];
		for (let slid = 0, blank = cells.indexOf(0); slid < tiles; slid++, blank += step) {
			cells[blank] = cells[blank + step];
			cells[blank + step] = 0;
		}
		return new Board(cells, this);
	}
	moveOf(tile, metric = "single") {
		return this.moves(metric).find((move) => this.tilesOf([move])[0] === tile);
	}
	tilesOf(path) {
		let board = this;
		return Array.from(path, (move) => {
			const before = board.cells;
			board = board.play(move);
			return before[board.cells.indexOf(0)];
		});
	}
	equals(other) {
		return sameShape(this, other) && this.cells.every((tile, cell) => tile === other.cells[cell]);
	}
	toString() {
		const text = this.cells.map((tile) => tile.toString(16)).join("");
		const row = (n) => text.slice(n * this.columns, (n + 1) * this.columns);
		return Array.from({ length: this.rows }, (_, n) => row(n)).join(this.rows === this.columns ? "" : "/");
	}
};
function lineFromBlank({ rows, columns, cells }, direction) {
	const blank = cells.indexOf(0);
	const [row, column] = [Math.floor(blank / columns), blank % columns];
	switch (direction) {
		case "d": return {
			room: rows - 1 - row,
			step: columns
		};
		case "l": return {
			room: column,
			step: -1
		};
		case "r": return {
			room: columns - 1 - column,
			step: 1
		};
		case "u": return {
			room: row,
			step: -columns
		};
		default: return {
			room: 0,
			step: 0
		};
	}
}
function listingOf(board) {
	return board instanceof Board ? {
		cells: [...board.cells],
		shape: board
	} : readListing(board);
}
// src/preamble.js
const MAGIC = "TILEBASE";
const PREAMBLE_SIZE = 24;
const OFFSET$1 = {
	version: 8,
	kind: 12,
	headerSize: 16,
	headerChecksum: 20
};
function viewOf(bytes) {
	return ArrayBuffer.isView(bytes) ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
}
function checkPreamble(file, headerSize) {
	const size = file.byteLength;
	if ([...MAGIC].some((_, i) => i < size && file.getUint8(i) !== MAGIC.charCodeAt(i))) throw new TableError("foreign", `this is not a table: it does not start with "${MAGIC}"`);
	if (size < PREAMBLE_SIZE) throw truncated(`it ends inside its header, after ${size} bytes`);
	const [version, kind] = [file.getUint32(OFFSET$1.version, true), file.getUint32(OFFSET$1.kind, true)];
	if (version > 1 || kind !== 1) throw new TableError("newer", `this release cannot read a table of format version ${version} and kind ${kind}; upgrade tilebase`);
	if (version === 0 || file.getUint32(OFFSET$1.headerSize, true) !== headerSize) throw damaged("the header has an impossible version or length");
	if (size < headerSize) throw truncated(`it ends inside its header, after ${size} bytes`);
	if (crc32(file, PREAMBLE_SIZE, headerSize) !== file.getUint32(OFFSET$1.headerChecksum, true)) throw damaged("the header does not match its checksum");
}
const CRC_REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
	let remainder = byte;
	for (let bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ (remainder & 1 ? 0xedb88320 : 0);
	return remainder;
});
function crc32(bytes, start, end) {
	let crc = -1;
	for (let i = start; i < end; i++) crc = crc >>> 8 ^ CRC_REMAINDERS[(crc ^ bytes.getUint8(i)) & 255];
	return ~crc >>> 0;
}
// src/query.js
function readQuery(served, start, goal = "standard") {
	const from = listingOf(start);
	const name = goalName(goal);
	const to = name ? { cells: [] } : listingOf(goal);
	const shape = from.shape ?? to.shape ?? served;
	if (to.shape && !sameShape(to.shape, shape)) throw new BoardError(`the start is ${spell(shape)}, but the goal is ${spell(to.shape)}`);
	if (!sameShape(shape, served) && !sameShape(transposed(shape), served)) throw new BoardError(`the board is ${spell(shape)}, but the table is ${spell(served)}`);
	return [new Board(from.cells, shape), Board.goal(name ?? to.cells, shape)];
}
function readGoal(served, goal = "standard") {
	return goalName(goal) ? Board.goal(goal, served) : readQuery(served, goal)[0];
}
// src/sampling.js
function checkSampleOptions(count, { distance = 0, seed = 0 }) {
	for (const [name, value] of Object.entries({
		"number of boards": count,
		distance
	})) if (!Number.isSafeInteger(value) || value < 0) throw new RangeError(`the ${name} must be a whole number, not ${describe(value)}`);
	if (typeof seed !== "bigint" && !Number.isInteger(seed)) throw new RangeError(`the seed must be an integer, not ${describe(seed)}`);
}
function describe(value) {
	return typeof value === "number" ? value : `the ${typeof value} ${quote(value)}`;
}
function tooFewBoards(wanted, available, distance) {
	if (available === 0) return new RangeError(`no board is at distance ${distance} from this goal`);
	const where = distance === void 0 ? "reach this goal" : `are at distance ${distance}`;
	return new RangeError(`cannot draw ${wanted} different boards: only ${available} ${where}`);
}
var Random = class {
	#state;
	constructor(seed = Math.floor(Math.random() * 2 ** 53)) {
		this.#state = BigInt(seed);
	}
	below(bound) {
		const unbiased = 2 ** 53 - 2 ** 53 % bound;
		for (;;) {
			const value = this.#next53Bits();
			if (value < unbiased) return value % bound;
		}
	}
	distinct(count, bound) {
		const swapped = new Map();
		return Array.from({ length: count }, (_, place) => {
			const other = place + this.below(bound - place);
			const value = swapped.get(other) ?? other;
			swapped.set(other, swapped.get(place) ?? place);
			return value;
		});
	}
	#next53Bits() {
		this.#state = BigInt.asUintN(64, this.#state + 11400714819323198485n);
		let bits = this.#state;
		bits = BigInt.asUintN(64, (bits ^ bits >> 30n) * 13787848793156543929n);
		bits = BigInt.asUintN(64, (bits ^ bits >> 27n) * 10723151780598845931n);
		return Number((bits ^ bits >> 31n) >> 11n);
	}
};
// src/table-file.js
const HEADER_SIZE = 4096;
const VIEW_SIZE = 20;
const MAX_TABLE_CELLS = 12;
const METRICS = ["single", "multi"];
const OFFSET = {
	rows: 24,
	columns: 25,
	metric: 26,
	planes: 27,
	dataChecksum: 28,
	planeSize: 32,
	views: 40
};
function readHeader(file) {
	checkPreamble(file, HEADER_SIZE);
	const [rows, columns] = [file.getUint8(OFFSET.rows), file.getUint8(OFFSET.columns)];
	const shape = Object.freeze({
		rows,
		columns
	});
	const metric = METRICS.at(file.getUint8(OFFSET.metric));
	if (!isShape(shape, MAX_TABLE_CELLS) || metric === void 0) throw damaged("the header has an impossible shape or metric");
	const cells = rows * columns;
	const segmentSize = factorial(cells - 1) / 2;
	const planes = file.getUint8(OFFSET.planes);
	const views = [0, 16].map((first) => Array.from({ length: cells }, (_, blank) => readView(file, first + blank, cells)));
	if (!views.flat().every(({ order, plane }) => plane < planes && order.every((_, cell) => order.includes(cell))) || file.getBigUint64(OFFSET.planeSize, true) !== BigInt(cells * segmentSize)) throw damaged("the header does not fit its own shape");
	const dataSize = planes * cells * segmentSize;
	const [found, expected] = [file.byteLength, HEADER_SIZE + dataSize];
	if (found < expected) throw truncated(`it has ${found} of its ${expected} bytes`);
	if (found > expected) throw damaged(`it has ${found} bytes, but its table has only ${expected}`);
	return {
		shape,
		metric,
		views,
		segmentSize,
		dataSize,
		dataChecksum: file.getUint32(OFFSET.dataChecksum, true)
	};
}
function readView(file, index, cells) {
	const offset = OFFSET.views + index * VIEW_SIZE;
	return {
		order: Array.from({ length: cells }, (_, i) => file.getUint8(offset + i)),
		plane: file.getUint16(offset + 16, true),
		parity: file.getUint16(offset + 16 + 2, true)
	};
}
function factorial(n) {
	return n <= 1 ? 1 : n * factorial(n - 1);
}
// src/table.js
const CHECKED_ON_OPENING = 16e6;
var Table = class {
	#header;
	#data;
	constructor(bytes) {
		const file = viewOf(bytes);
		this.#header = readHeader(file);
		this.#data = new DataView(file.buffer, file.byteOffset + HEADER_SIZE, this.#header.dataSize);
		if (file.byteLength <= CHECKED_ON_OPENING) this.checkData();
	}
	get shape() {
		return this.#header.shape;
	}
	get metric() {
		return this.#header.metric;
	}
	checkData() {
		if (crc32(this.#data, 0, this.#data.byteLength) !== this.#header.dataChecksum) throw damaged("the distances do not match their checksum");
	}
	distance(start, goal) {
		return this.#lookUp(...readQuery(this.shape, start, goal));
	}
	bestMoves(start, goal) {
		return this.#descents(...readQuery(this.shape, start, goal));
	}
	path(start, goal) {
		const [first, last] = readQuery(this.shape, start, goal);
		if (this.#lookUp(first, last) < 0) return null;
		const path = [];
		for (let board = first; !board.equals(last);) {
			const [move] = this.#descents(board, last);
			path.push(move);
			board = board.play(move);
		}
		return path;
	}
	sample(count, options = {}) {
		checkSampleOptions(count, options);
		const { distance, seed } = options;
		const goal = readGoal(this.shape, options.goal);
		const size = goal.cells.length * this.#header.segmentSize;
		const offset = this.#data.byteOffset + this.#view(goal).plane * size;
		const plane = new Uint8Array(this.#data.buffer, offset, size);
		const available = distance === void 0 ? size : countOf(distance, plane);
		if (count > available) throw tooFewBoards(count, available, distance);
		const drawn = new Random(seed).distinct(count, available);
		return (distance === void 0 ? drawn : occurrences(distance, plane, drawn)).map((entry) => this.#boardAt(entry, goal));
	}
	#descents(start, goal) {
		const distance = this.#lookUp(start, goal);
		if (distance < 0 || start.equals(goal)) return [];
		const best = start.moves(this.metric).filter((move) => this.#lookUp(start.play(move), goal) === distance - 1);
		if (distance === 0 || best.length === 0) throw damaged(`the distances from ${start} to ${goal} do not add up`);
		return best;
	}
	#lookUp(start, goal) {
		const { order, plane, parity } = this.#view(goal);
		const startTiles = order.map((cell) => start.cells[cell]);
		const goalTiles = order.map((cell) => goal.cells[cell]).filter((tile) => tile !== 0);
		const blank = startTiles.indexOf(0);
		const names = startTiles.filter((tile) => tile !== 0).map((tile) => goalTiles.indexOf(tile));
		let [rank, digitSum] = [0, 0];
		for (let i = 0; i < names.length; i++) {
			let digit = 0;
			for (let later = i + 1; later < names.length; later++) digit += Number(names[later] < names[i]);
			rank = rank * (names.length - i) + digit;
			digitSum += digit;
		}
		if (digitSum % 2 !== (parity >> blank & 1)) return -1;
		const segment = plane * order.length + blank;
		return this.#data.getUint8(segment * this.#header.segmentSize + Math.floor(rank / 2));
	}
	#boardAt(entry, goal) {
		const { segmentSize } = this.#header;
		const { order, parity } = this.#view(goal);
		const unplaced = order.map((cell) => goal.cells[cell]).filter((tile) => tile !== 0);
		const blank = Math.floor(entry / segmentSize);
		const digits = [0, 0];
		for (let rest = entry % segmentSize, base = 3; base <= unplaced.length; base++) {
			digits.unshift(rest % base);
			rest = Math.floor(rest / base);
		}
		digits[digits.length - 2] = digits.reduce((sum, digit) => sum + digit, parity >> blank) % 2;
		const tiles = digits.map((digit) => unplaced.splice(digit, 1)[0]);
		tiles.splice(blank, 0, 0);
		return new Board(order.map((_, cell) => tiles[order.indexOf(cell)]), goal);
	}
	#view(goal) {
		const transposed = Number(goal.rows !== this.shape.rows);
		return this.#header.views[transposed][goal.cells.indexOf(0)];
	}
};
function countOf(value, bytes) {
	let count = 0;
	for (let i = 0; i < bytes.length; i++) count += Number(bytes[i] === value);
	return count;
}
function occurrences(value, bytes, ordinals) {
	const places = new Map(ordinals.map((ordinal) => [ordinal, 0]));
	let [seen, place] = [0, -1];
	for (const ordinal of Float64Array.from(ordinals).sort()) {
		for (; seen <= ordinal; seen++) place = bytes.indexOf(value, place + 1);
		places.set(ordinal, place);
	}
	return [...places.values()];
}
export { Board, BoardError, Table, TableError };
