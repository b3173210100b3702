// tilebase: exact distances and best moves for sliding-tile puzzles.
// Generated from src/ by `npm run build`. SPDX-License-Identifier: MIT OR Apache-2.0
// src/errors.js
var BoardError = class extends Error {
	name = "BoardError";
	constructor(message, options) {
		super(message, options);
		this.code = options?.code ?? "invalid";
	}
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
function misfit(message) {
	return new BoardError(message, { code: "shape" });
}
function truncated(detail) {
	return new TableError("truncated", `the file is cut off: ${detail}; ${REMEDY}`);
}
function damaged(detail) {
	return new TableError("damaged", `the file is damaged: ${detail}; ${REMEDY}`);
}
// src/shape.js
const MAX_CELLS = 128;
function checkCellCount(cells) {
	if (cells > MAX_CELLS) throw new BoardError(`a board has at most ${MAX_CELLS} cells, not ${cells}`);
}
function usualShape(cells) {
	checkCellCount(cells);
	const side = Math.sqrt(cells);
	if (!Number.isInteger(side) || side < 3) throw misfit(`${cells} cells need a shape; give one, or put / between the rows`);
	return {
		rows: side,
		columns: side
	};
}
function readShape(given) {
	const sides = typeof given === "string" ? /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(given)?.slice(1).map(Number) : [given?.rows, given?.columns];
	if (!sides?.every((side) => typeof side === "number")) throw new BoardError(`${typeof given === "object" ? "this" : quote(given)} is not a shape; give "3x4" or { rows: 3, columns: 4 }`);
	const shape = {
		rows: sides[0],
		columns: sides[1]
	};
	if (!isShape(shape, MAX_CELLS)) throw new BoardError(`no board is ${spell(shape)}: the sides are at least 2, with at most ${MAX_CELLS} cells`);
	return shape;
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
function neighboursIn({ rows, columns }) {
	return Array.from({ length: rows * columns }, (_, cell) => {
		const [row, column] = [Math.floor(cell / columns), cell % columns];
		const isOpen = [
			row < rows - 1,
			column > 0,
			column < columns - 1,
			row > 0
		];
		return [
			cell + columns,
			cell - 1,
			cell + 1,
			cell - columns
		].filter((_, way) => isOpen[way]);
	});
}
function colourOf(cell, { columns }) {
	return (Math.floor(cell / columns) + cell % columns) % 2;
}
// src/spelling.js
const WORD = /[^\s,;/|[\](){}"'=“”‘’，；\u200b]+/g;
const ROW_BREAK = /[/|\n\])}]/;
const ROW_BREAK_OR_SEMICOLON = /[/|\n\])};]/;
const NUMBER = /^-?\d{1,3}(\.\d*)?(e\+\d\d)?$/i;
const PACKED_AS_FLOAT = /^(\d{8,9}\.0|\d\.\d+e\+0[78])$/i;
function wordsOf(text) {
	return [...text.match(WORD) ?? []];
}
function readText(text) {
	const words = wordsOf(text);
	const rows = isSpaced(words) ? spacedRows(text) : words.map(packedRow);
	if (isSpaced(words)) checkCellCount(words.length);
	const tiles = readTiles(rows.flat());
	return rows.length > 1 ? rows.map((row) => tiles.splice(0, row.length)) : tiles;
}
function isSpaced(words) {
	return words.length > 16 || words.some((word) => word.length === 1) || words.filter((word) => /^0\d$|\.|\+/.test(word)).length > 1;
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
	const needsNoB = cells.length - 1 < 11 || tiles.indexOf(11) !== tiles.lastIndexOf(11);
	const places = [...cells.keys()].filter((at) => {
		if (/^(-|none|null)$/i.test(cells[at]) || tiles[at] === -1) return true;
		if (/^b$/i.test(cells[at])) return needsNoB;
		return tiles[at] === cells.length && cells.length >= 16;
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
// src/listing.js
function readListing(board) {
	if (isCopyOfBoard(board)) return {
		cells: readListing(board.cells).cells,
		shape: readShape(board)
	};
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
	if (ownShape && !sameShape(ownShape, shape)) throw misfit(`the board is ${spell(ownShape)}, but must be ${spell(shape)}`);
	const size = shape.rows * shape.columns;
	if (cells.length !== size) throw misfit(`a ${spell(shape)} board has ${size} cells, not ${cells.length}`);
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
function isCopyOfBoard(value) {
	return typeof value === "object" && value !== null && "cells" in value && !isList(value);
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
		const { rows, columns } = readShape(shape ?? listing.shape ?? usualShape(listing.cells.length));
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
		const [name, sides] = [goalName(goal), readShape(shape)];
		return new Board(name ? goalCells(name, sides) : goal, sides);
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
		const [, direction, count] = /^([dlru])([1-9]\d?)?$/.exec(move) ?? [];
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
		const rows = Array.from({ length: this.rows }, (_, row) => this.cells.slice(row * this.columns, (row + 1) * this.columns));
		if (this.cells.length > 16) return rows.map((row) => row.join(" ")).join("/");
		return rows.map((row) => row.map((tile) => tile.toString(16)).join("")).join(this.rows === this.columns ? "" : "/");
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
const HEADER_SIZE = 4096;
const KIND = {
	complete: 1,
	patterns: 2,
	multiPatterns: 3
};
const READERS = {
	[KIND.complete]: "a complete table; use new Table()",
	[KIND.patterns]: "pattern tables; use new Patterns()",
	[KIND.multiPatterns]: "multi-tile pattern tables; use loadSolver() or a SolverWorker"
};
const MAGIC = "TILEBASE";
const PREAMBLE_SIZE = 24;
const OFFSET$2 = {
	version: 8,
	kind: 12,
	headerSize: 16,
	headerChecksum: 20
};
function viewOf(bytes) {
	return ArrayBuffer.isView(bytes) ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
}
function readKind(file) {
	const size = file.byteLength;
	if ([...MAGIC].some((_, i) => i < size && file.getUint8(i) !== MAGIC.charCodeAt(i))) throw new TableError("foreign", `this is not a table: it does not start with "${MAGIC}"`);
	if (size < PREAMBLE_SIZE) throw truncated(`it ends inside its header, after ${size} bytes`);
	const [version, kind] = [file.getUint32(OFFSET$2.version, true), file.getUint32(OFFSET$2.kind, true)];
	if (version > 1 || !Object.values(KIND).includes(kind)) throw new TableError("newer", `this release cannot read a table of format version ${version} and kind ${kind}; upgrade tilebase`);
	return kind;
}
function checkPreamble(file, expectedKind) {
	const kind = readKind(file);
	if (kind !== expectedKind) throw new TableError("newer", `this file is of kind ${kind}, ${READERS[kind]}`);
	if (file.getUint32(OFFSET$2.version, true) === 0 || file.getUint32(OFFSET$2.headerSize, true) !== 4096) throw damaged("the header has an impossible version or length");
	if (file.byteLength < 4096) throw truncated(`it ends inside its header, after ${file.byteLength} bytes`);
	if (crc32(file, PREAMBLE_SIZE, 4096) !== file.getUint32(OFFSET$2.headerChecksum, true)) throw damaged("the header does not match its checksum");
}
function checkLength({ byteLength: found }, expected) {
	if (found < expected) throw truncated(`it has ${found} of its ${expected} bytes`);
	if (found > expected) throw damaged(`it has ${found} bytes, but its table has only ${expected}`);
}
const CRC_REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
	let remainder = byte;
	for (let bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ (remainder & 1 ? 0xedb88320 : 0);
	return remainder;
});
function crc32(bytes, start, end) {
	return ~crcRemainder(bytes, start, end) >>> 0;
}
function crcRemainder(bytes, start, end) {
	let crc = -1;
	for (let i = start; i < end; i++) crc = crc >>> 8 ^ CRC_REMAINDERS[(crc ^ bytes.getUint8(i)) & 255];
	return crc;
}
// src/query.js
function readQuery(served, start, goal = "standard") {
	const from = listingOf(start);
	const name = goalName(goal);
	const to = name ? { cells: [] } : listingOf(goal);
	const shape = from.shape ?? to.shape ?? served;
	if (to.shape && !sameShape(to.shape, shape)) throw misfit(`the start is ${spell(shape)}, but the goal is ${spell(to.shape)}`);
	if (!sameShape(shape, served) && !sameShape(transposed(shape), served)) throw misfit(`the board is ${spell(shape)}, but the table is ${spell(served)}`);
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
	*endless(bound) {
		for (;;) yield this.below(bound);
	}
	*shuffled(bound) {
		const swapped = new Map();
		for (let place = 0; place < bound; place++) {
			const other = place + this.below(bound - place);
			yield swapped.get(other) ?? other;
			swapped.set(other, swapped.get(place) ?? place);
		}
	}
	#next53Bits() {
		this.#state = BigInt.asUintN(64, this.#state + 11400714819323198485n);
		let bits = this.#state;
		bits = BigInt.asUintN(64, (bits ^ bits >> 30n) * 13787848793156543929n);
		bits = BigInt.asUintN(64, (bits ^ bits >> 27n) * 10723151780598845931n);
		return Number((bits ^ bits >> 31n) >> 11n);
	}
};
// src/patterns/dead-ends.js
const SLOT_BITS = 18;
var DeadEnds = class {
	#slots = new Int32Array(4 << SLOT_BITS);
	has(low, high, goal, moves) {
		const slots = this.#slots;
		const slot = slotOf(low, high);
		return slots[slot] === low && slots[slot + 1] === high && slots[slot + 2] === goal && slots[slot + 3] >= moves;
	}
	add(low, high, goal, moves) {
		const slots = this.#slots;
		const slot = slotOf(low, high);
		slots[slot] = low;
		slots[slot + 1] = high;
		slots[slot + 2] = goal;
		slots[slot + 3] = moves;
	}
};
function slotOf(low, high) {
	return Math.imul(low, 0x9e3779b1) + Math.imul(high ^ low >>> 15, 0x85ebca6b) >>> 14 << 2;
}
// src/patterns/cell-sets.js
function has(set, cell) {
	return (set >> cell & 1) === 1;
}
function sizeOf(set) {
	let size = 0;
	for (let rest = set; rest !== 0; rest &= rest - 1) size++;
	return size;
}
function lowestOf(set) {
	return 31 - Math.clz32(set & -set);
}
function regionOf(cell, occupied, neighbours) {
	let region = 1 << cell;
	for (const next of neighbours[cell]) if (!has(occupied | region, next)) region |= regionOf(next, occupied | region, neighbours);
	return region;
}
// src/permutations.js
function factorial(n) {
	return n <= 1 ? 1 : n * factorial(n - 1);
}
function lehmerDigits(items) {
	return items.map((item, place) => {
		let digit = 0;
		for (let later = place + 1; later < items.length; later++) digit += Number(items[later] < item);
		return digit;
	});
}
function rankOf(items) {
	return lehmerDigits(items).reduce((rank, digit, i) => rank * (items.length - i) + digit, 0);
}
function parityOf(items) {
	return lehmerDigits(items).reduce((sum, digit) => sum + digit, 0) % 2;
}
function permutationOf(rank, length) {
	const unplaced = Array.from({ length }, (_, item) => item);
	return Array.from({ length }, (_, place) => {
		const digit = Math.floor(rank / factorial(length - 1 - place)) % (length - place);
		return unplaced.splice(digit, 1)[0];
	});
}
// src/patterns/reorderings.js
const BY_SIZE = new Map();
function at(rank, from, to) {
	return rank << 6 | from << 3 | to;
}
function reorderings(size) {
	const table = BY_SIZE.get(size) ?? tabulate(size);
	BY_SIZE.set(size, table);
	return table;
}
function tabulate(size) {
	const count = factorial(size);
	const table = new Uint16Array(at(count, 0, 0));
	for (let rank = 0; rank < count; rank++) {
		const order = permutationOf(rank, size);
		for (let place = 0; place < size; place++) table[at(rank, place, place)] = rank;
		for (let place = 1; place < size; place++) {
			const swapped = [...order];
			[swapped[place - 1], swapped[place]] = [order[place], order[place - 1]];
			table[at(rank, place - 1, place)] = table[at(rank, place, place - 1)] = rankOf(swapped);
		}
	}
	for (let span = 2; span < size; span++) for (let rank = 0; rank < count; rank++) for (let low = 0, high = span; high < size; low++, high++) {
		table[at(rank, low, high)] = table[at(table[at(rank, low, high - 1)], high - 1, high)];
		table[at(rank, high, low)] = table[at(table[at(rank, high, low + 1)], low + 1, low)];
	}
	return table;
}
// src/patterns/group.js
const MAX_DISTANCE = 85;
const OCCUPIED = 0;
const ROW = 1;
const RANK = 2;
const DISTANCE = 3;
const STATE_SIZE = 4;
var Group = class {
	#table;
	#rows;
	#rowSize;
	#footprints;
	#places;
	#reorderings;
	#cellOf;
	#states = new Int32Array(256 * STATE_SIZE);
	#now = 0;
	#homes = new Uint8Array(16);
	constructor(table, cellOf) {
		this.#table = table;
		this.#rows = table.rows;
		this.#rowSize = table.rowSize;
		this.#footprints = table.footprints;
		this.#places = table.footprints.places;
		this.#reorderings = reorderings(sizeOf(table.home));
		this.#cellOf = Uint8Array.from(cellOf);
	}
	holds(tile) {
		return has(this.#table.home, this.#cellOf[tile]);
	}
	place(tiles, blank) {
		const homes = this.#homes;
		let [occupied, parity] = [0, 0];
		for (let cell = 0; cell < tiles.length; cell++) {
			if (!this.holds(tiles[cell])) continue;
			const [here, home] = [this.#cellOf[cell], this.#cellOf[tiles[cell]]];
			homes[here] = home;
			occupied |= 1 << here;
			parity ^= colourOf(here, this.#footprints.shape) ^ colourOf(home, this.#footprints.shape);
		}
		let [rank, unread] = [0, this.#table.home];
		for (let rest = occupied; rest !== 0; rest &= rest - 1) {
			const home = 1 << homes[lowestOf(rest)];
			rank = rank * sizeOf(unread) + sizeOf(unread & home - 1);
			unread ^= home;
		}
		const row = this.#footprints.rowOf(occupied);
		this.#now = 0;
		this.#states[OCCUPIED] = occupied;
		this.#states[ROW] = row;
		this.#states[RANK] = rank;
		this.#states[DISTANCE] = 2 * this.#entry(row, rank, this.#cellOf[blank]) + parity;
	}
	distance(blank) {
		const moves = this.#movesHome(this.#cellOf[blank]);
		this.#now = 0;
		return moves;
	}
	trySlide(from, to) {
		return this.#try(this.#cellOf[from], this.#cellOf[to]);
	}
	advance() {
		this.#now += STATE_SIZE;
	}
	retreat() {
		this.#now -= STATE_SIZE;
	}
	#movesHome(blank) {
		const { home, homeRegion } = this.#table;
		for (let moves = 0; moves <= MAX_DISTANCE && blank >= 0; moves++) {
			if (this.#states[this.#now + OCCUPIED] === home && this.#states[this.#now + RANK] === 0 && has(homeRegion, blank)) return moves;
			blank = this.#slideDown(blank);
		}
		throw damaged("a pattern table does not lead home");
	}
	#slideDown(blank) {
		const occupied = this.#states[this.#now + OCCUPIED];
		const row = this.#states[this.#now + ROW];
		const footprint = this.#places[row + blank];
		for (let rest = occupied; rest !== 0; rest &= rest - 1) {
			const from = lowestOf(rest);
			for (const to of this.#footprints.neighbours[from]) if (!has(occupied, to) && this.#places[row + to] === footprint && this.#try(from, to) < 0) {
				this.advance();
				return from;
			}
		}
		return -1;
	}
	#try(from, to) {
		const states = this.#states;
		const now = this.#now;
		const occupied = states[now + OCCUPIED] ^ 1 << from ^ 1 << to;
		const row = this.#footprints.rowOf(occupied);
		const oldPlace = this.#places[states[now + ROW] + from];
		const newPlace = this.#places[row + to];
		const rank = this.#reorderings[at(states[now + RANK], oldPlace, newPlace)];
		const distance = states[now + DISTANCE];
		const change = 1 - 2 * ((this.#entry(row, rank, from) ^ distance + 1 >> 1) & 1);
		states[now + STATE_SIZE + OCCUPIED] = occupied;
		states[now + STATE_SIZE + ROW] = row;
		states[now + STATE_SIZE + RANK] = rank;
		states[now + STATE_SIZE + DISTANCE] = distance + change & 3;
		return change;
	}
	#entry(row, rank, blank) {
		const footprint = this.#places[row + blank];
		return this.#rows[Math.imul(rank, this.#rowSize) + (footprint >> 3)] >> (footprint & 7) & 1;
	}
};
// src/patterns/near-misses.js
const RESUMED_ONE_IN = 40;
const KEPT_AT_EACH_DEPTH = 128;
var NearMisses = class {
	#kept = [];
	#counts = new Int32Array(255);
	add(low, high, left, spare) {
		if (this.#counts[left]++ < KEPT_AT_EACH_DEPTH) this.#kept.push({
			low,
			high,
			left,
			spare
		});
	}
	get count() {
		return this.#counts.reduce((sum, count) => sum + count);
	}
	take() {
		const nearest = this.#kept.sort((a, b) => a.left - b.left).slice(0, this.count / RESUMED_ONE_IN);
		this.#kept = [];
		this.#counts.fill(0);
		return nearest;
	}
};
// src/patterns/distance.js
const TELLING_ROUND = 200;
function distanceFrom(ends, limit = 1e400) {
	let rivals = ends.map((end) => ({
		...end,
		misses: new NearMisses()
	}));
	const bound = Math.max(...ends.map(({ search, board }) => search.bound(board)));
	for (let moves = bound; moves <= limit; moves += 2) {
		if (rivals.some(({ search, board, misses }) => search.round(board, moves, misses))) return moves;
		const costs = rivals.map(({ misses }) => misses.count);
		if (Math.max(...costs) >= TELLING_ROUND) rivals = [rivals[costs.indexOf(Math.min(...costs))]];
	}
}
// src/patterns/footprints.js
const LOW_NUMBERS = (() => {
	const counts = new Uint8Array(9);
	return Uint8Array.from({ length: 256 }, (_, byte) => counts[sizeOf(byte)]++);
})();
var Footprints = class {
	#highNumbers = new Uint16Array(256);
	places;
	count = 0;
	constructor(shape, size) {
		this.shape = shape;
		this.neighbours = neighboursIn(shape);
		const sets = [];
		for (let set = 0; set < 1 << this.neighbours.length; set++) {
			if ((set & 255) === 0) this.#highNumbers[set >> 8] = sets.length;
			if (sizeOf(set) === size) sets.push(set);
		}
		this.places = new Uint16Array(sets.length * 16);
		for (const set of sets) this.#number(set);
	}
	rowOf(set) {
		return (this.#highNumbers[set >> 8] + LOW_NUMBERS[set & 255]) * 16;
	}
	#number(set) {
		const row = this.rowOf(set);
		let numbered = set;
		for (let cell = 0, earlier = 0; cell < this.neighbours.length; cell++) {
			if (has(set, cell)) this.places[row + cell] = earlier++;
			if (has(numbered, cell)) continue;
			const region = regionOf(cell, set, this.neighbours);
			for (let rest = region; rest !== 0; rest &= rest - 1) this.places[row + lowestOf(rest)] = this.count;
			numbered |= region;
			this.count++;
		}
	}
};
// src/patterns/file.js
const PAGE_SIZE = 4096;
const MAX_TABLES = 32;
const MAX_GROUP_SIZE = 8;
const MAX_SPLITS = 4;
const GROUPS_PER_SPLIT = 3;
const ABSENT = 255;
const OFFSET$1 = {
	rows: 24,
	columns: 25,
	tables: 27,
	checksum: 28,
	homes: 32,
	splits: 160
};
function readPatternFile(file) {
	checkPreamble(file, KIND.patterns);
	const [rows, columns] = [file.getUint8(OFFSET$1.rows), file.getUint8(OFFSET$1.columns)];
	const shape = Object.freeze({
		rows,
		columns
	});
	if (!isShape(shape, 16) || file.getUint8(OFFSET$1.tables) > MAX_TABLES) throw damaged("the header has an impossible shape or number of tables");
	const upright = columns > rows ? transposed(shape) : shape;
	const tables = readTables(file, upright);
	return {
		shape,
		splits: Array.from({ length: rows * columns }, (_, blank) => readSplits(file, blank, tables, upright))
	};
}
function readTables(file, shape) {
	const footprintsBySize = [];
	let end = HEADER_SIZE;
	const plans = Array.from({ length: file.getUint8(OFFSET$1.tables) }, (_, index) => {
		const [home, homeRegion] = [0, 2].map((i) => file.getUint16(OFFSET$1.homes + 4 * index + i, true));
		if (!isHome(home, homeRegion, shape)) throw damaged("the header has an impossible home");
		const tiles = sizeOf(home);
		footprintsBySize[tiles] ??= new Footprints(shape, tiles);
		const footprints = footprintsBySize[tiles];
		const rowSize = 8 * Math.ceil(footprints.count / 64);
		const [start, size] = [end, rowSize * factorial(tiles)];
		end += size;
		return {
			home,
			homeRegion,
			footprints,
			rowSize,
			start,
			size
		};
	});
	checkPages(file, Math.ceil((end - HEADER_SIZE) / PAGE_SIZE));
	return plans.map(({ start, size, ...table }) => ({
		...table,
		rows: new Uint8Array(file.buffer, file.byteOffset + start, size)
	}));
}
function isHome(home, region, shape) {
	const cells = shape.rows * shape.columns;
	return sizeOf(home) >= 1 && sizeOf(home) <= Math.min(MAX_GROUP_SIZE, cells - 3) && (home | region) >> cells === 0 && region !== 0 && (home & region) === 0 && regionOf(lowestOf(region), home, neighboursIn(shape)) === region;
}
function checkPages(file, pages) {
	const checksums = HEADER_SIZE + pages * PAGE_SIZE;
	checkLength(file, checksums + 4 * pages);
	if (crc32(file, checksums, file.byteLength) !== file.getUint32(OFFSET$1.checksum, true)) throw damaged("the checksums of the pages do not match their own");
	for (let page = 0; page < pages; page++) {
		const start = HEADER_SIZE + page * PAGE_SIZE;
		if (crc32(file, start, start + PAGE_SIZE) !== file.getUint32(checksums + 4 * page, true)) throw damaged(`the page at byte ${start} does not match its checksum`);
	}
}
function readSplits(file, blank, tables, shape) {
	const splits = Array.from({ length: MAX_SPLITS }, (_, split) => {
		const first = (blank * MAX_SPLITS + split) * GROUPS_PER_SPLIT;
		return Array.from({ length: GROUPS_PER_SPLIT }, (_, i) => OFFSET$1.splits + 2 * (first + i)).filter((offset) => file.getUint8(offset) !== ABSENT).map((offset) => {
			const [table, symmetry] = [tables.at(file.getUint8(offset)), file.getUint8(offset + 1)];
			if (!table || symmetry >= (shape.rows === shape.columns ? 8 : 4)) throw damaged("the header has an impossible group");
			return {
				table,
				cellOf: images(symmetry, shape)
			};
		});
	}).filter((split) => split.length > 0);
	if (splits.length === 0 || !splits.every((split) => isSplit(split, blank))) throw damaged("the header has an impossible split");
	return splits;
}
function isSplit(groups, blank) {
	const owners = (cell) => groups.filter(({ table, cellOf }) => has(table.home, cellOf[cell])).length;
	return groups[0].cellOf.every((_, cell) => cell === blank || owners(cell) === 1) && groups.every(({ table, cellOf }) => has(table.homeRegion, cellOf[blank]));
}
function images(symmetry, { rows, columns }) {
	return Array.from({ length: rows * columns }, (_, cell) => {
		let [row, column] = [Math.floor(cell / columns), cell % columns];
		if (symmetry & 1) column = columns - 1 - column;
		if (symmetry & 2) row = rows - 1 - row;
		return symmetry & 4 ? column * columns + row : row * columns + column;
	});
}
// src/patterns/naming.js
function toNames(board, goal) {
	return board.cells.map((tile) => goal.cells.indexOf(tile));
}
function fromNames(names, goal) {
	return new Board(names.map((cell) => goal.cells[cell]), goal);
}
function reachesGoal(names, goalBlank, shape) {
	const blank = names.indexOf(goalBlank);
	return parityOf(names) === (colourOf(blank, shape) ^ colourOf(goalBlank, shape));
}
// src/patterns/walks.js
var Walks = class {
	#neighbours;
	#start;
	#ways;
	constructor(neighbours, start, length) {
		const tabulate = (count) => neighbours.map((_, cell) => neighbours.map((_, previous) => count(cell, previous)));
		const ways = [tabulate(() => 1)];
		for (let steps = 0; steps < length; steps++) ways.push(tabulate((cell, previous) => neighbours[cell].filter((next) => next !== previous).reduce((sum, next) => sum + ways[steps][next][cell], 0)));
		this.#neighbours = neighbours;
		this.#start = start;
		this.#ways = ways;
		this.count = ways[length][start][start];
	}
	at(number) {
		const walk = [this.#start];
		for (let steps = this.#ways.length - 2; steps >= 0; steps--) {
			const [cell, previous] = [walk[walk.length - 1], walk.at(-2)];
			for (const next of this.#neighbours[cell].filter((next) => next !== previous)) {
				const ways = this.#ways[steps][next][cell];
				if (number < ways) {
					walk.push(next);
					break;
				}
				number -= ways;
			}
		}
		return walk;
	}
};
// src/patterns/levels.js
const REACH = new Map(Object.entries({
	"2x2": 6,
	"2x3": 21,
	"2x4": 36,
	"3x3": 31,
	"2x5": 55,
	"2x6": 66,
	"3x4": 46,
	"2x7": 90,
	"3x5": 70,
	"4x4": 68,
	"2x8": 116
}));
const FEW_CANDIDATES = 2 ** 22;
const MAX_COUNT = 1e5;
const TESTED_EVERY = 12;
var Levels = class {
	#search;
	#shape;
	#goalBlank;
	#neighbours;
	constructor(search, shape, goalBlank) {
		this.#search = search;
		this.#shape = shape;
		this.#goalBlank = goalBlank;
		this.#neighbours = neighboursIn(shape);
	}
	draw(count, distance, random) {
		this.#checkLimits(count, distance);
		const { total, tryOut } = this.#candidates(distance);
		const numbers = total <= FEW_CANDIDATES ? random.shuffled(total) : random.endless(total);
		const drawn = new Map();
		for (const number of numbers) {
			if (drawn.size === count) break;
			const board = tryOut(number);
			if (board) drawn.set(number, board);
		}
		if (drawn.size < count) throw tooFewBoards(count, drawn.size, distance);
		return [...drawn.values()];
	}
	#checkLimits(count, distance = 0) {
		if (count > MAX_COUNT) throw new RangeError(`pattern tables draw at most ${MAX_COUNT} boards at once, not ${count}`);
		const [rows, columns] = [this.#shape.rows, this.#shape.columns].sort();
		const reach = REACH.get(spell({
			rows,
			columns
		})) ?? 0;
		if (distance > reach) throw new RangeError(`${spell(this.#shape)} boards at distance ${distance} are too rare to find, if there are any; choose at most ${reach}`);
	}
	#candidates(distance) {
		const total = factorial(this.#neighbours.length) / 2;
		if (distance === void 0) return {
			total,
			tryOut: (number) => this.#board(number)
		};
		const walks = new Walks(this.#neighbours, this.#goalBlank, distance);
		return walks.count < total ? {
			total: walks.count,
			tryOut: (number) => this.#tryWalk(walks.at(number))
		} : {
			total,
			tryOut: (number) => this.#tryBoard(number, distance)
		};
	}
	#board(number) {
		const cells = this.#neighbours.length;
		const rank = 2 * Math.floor(number / cells);
		const [even, odd] = [rank, rank + 1].map((rank) => {
			const tiles = permutationOf(rank, cells - 1).map((n) => n < this.#goalBlank ? n : n + 1);
			tiles.splice(number % cells, 0, this.#goalBlank);
			return tiles;
		});
		return reachesGoal(even, this.#goalBlank, this.#shape) ? even : odd;
	}
	#tryBoard(number, distance) {
		if ((colourOf(number % this.#neighbours.length, this.#shape) ^ colourOf(this.#goalBlank, this.#shape)) !== distance % 2) return void 0;
		const board = this.#board(number);
		return distanceFrom([{
			search: this.#search,
			board
		}], distance) === distance ? board : void 0;
	}
	#tryWalk(walk) {
		const board = this.#neighbours.map((_, cell) => cell);
		for (let moves = 1; moves < walk.length; moves++) {
			board[walk[moves - 1]] = board[walk[moves]];
			board[walk[moves]] = this.#goalBlank;
			if (moves % TESTED_EVERY === 0 || moves === walk.length - 1) {
				const wayBack = walk.slice(0, moves).reverse();
				if (this.#search.route(board).join() !== wayBack.join()) return void 0;
			}
		}
		return board;
	}
};
// src/patterns/packing.js
function pack(board) {
	return [0, 1].map((half) => board.reduce((bits, tile, cell) => bits | inHalf(half, tile, cell), 0));
}
function unpack(low, high, length) {
	return Array.from({ length }, (_, cell) => (cell < 8 ? low : high) >> 4 * (cell & 7) & 15);
}
function inHalf(half, bits, cell) {
	return bits << 4 * (cell & 7) & -(cell >> 3 ^ half ^ 1);
}
// src/patterns/search.js
const NOWHERE = -1;
const LOW_BITS = 16843009;
const HIGH_BITS = -0x7f7f7f80;
var Search = class {
	#goalBlank;
	#goalKind;
	#neighbours;
	#splits;
	#allSplits;
	#groupsOf;
	#deadEnds;
	#nearMisses;
	#tiles;
	#trail = new Uint8Array(255);
	constructor(shape, goalBlank, splits, deadEnds) {
		this.#goalBlank = goalBlank;
		this.#goalKind = shape.columns << 8 | goalBlank;
		this.#neighbours = neighboursIn(shape);
		this.#splits = splits;
		this.#allSplits = splits.reduce((bits, _, split) => bits | 1 << 8 * split, 0);
		this.#groupsOf = this.#neighbours.map((_, tile) => splits.flat().filter((group) => group.holds(tile)));
		this.#deadEnds = deadEnds;
		this.#tiles = new Uint8Array(this.#neighbours.length);
	}
	bound(board) {
		return Math.max(...this.#sums(board));
	}
	round(board, moves, nearMisses) {
		const resume = ({ low, high, left, spare }) => this.#arrives(unpack(low, high, board.length), left + 2, spare + this.#allSplits, nearMisses);
		return nearMisses.take().some(resume) || this.#arrives(board, moves, spareOf(this.#sums(board), moves), nearMisses);
	}
	route(board) {
		const sums = this.#sums(board);
		let moves = Math.max(...sums);
		while (!this.#arrives(board, moves, spareOf(sums, moves))) moves += 2;
		return Array.from(this.#trail.subarray(0, moves)).reverse();
	}
	firstSteps(board) {
		const route = this.route(board);
		if (route.length === 0) return [];
		const blank = board.indexOf(this.#goalBlank);
		const steps = this.#neighbours[blank];
		const others = steps.slice(steps.indexOf(route[0]) + 1).filter((cell) => {
			const next = [...board];
			[next[blank], next[cell]] = [board[cell], board[blank]];
			const [sums, moves] = [this.#sums(next), route.length - 1];
			return Math.max(...sums) <= moves && this.#arrives(next, moves, spareOf(sums, moves), void 0, blank);
		});
		return [route[0], ...others];
	}
	#place(board) {
		const blank = board.indexOf(this.#goalBlank);
		this.#tiles.set(board);
		for (const groups of this.#splits) for (const group of groups) group.place(this.#tiles, blank);
		return blank;
	}
	#sums(board) {
		const blank = this.#place(board);
		return this.#splits.map((groups) => groups.reduce((sum, group) => sum + group.distance(blank), 0));
	}
	#arrives(board, moves, spare, nearMisses, previous = NOWHERE) {
		if (moves >= 255) throw damaged("the pattern tables lead to no goal");
		const [low, high] = pack(board);
		this.#nearMisses = nearMisses;
		return this.#descend(this.#place(board), previous, moves, spare, low, high);
	}
	#descend(blank, previous, left, spare, low, high) {
		if (left === 0) return this.#confirmArrival();
		const tiles = this.#tiles;
		const neighbours = this.#neighbours[blank];
		const tight = ~((spare | HIGH_BITS) - LOW_BITS) >> 7 & this.#allSplits;
		for (let i = 0; i < neighbours.length; i++) {
			const cell = neighbours[i];
			if (cell === previous) continue;
			const tile = tiles[cell];
			const groups = this.#groupsOf[tile];
			if (anyRises(tight, groups, cell, blank)) continue;
			const swap = tile ^ this.#goalBlank;
			const nextLow = low ^ inHalf(0, swap, cell) ^ inHalf(0, swap, blank);
			const nextHigh = high ^ inHalf(1, swap, cell) ^ inHalf(1, swap, blank);
			if (this.#deadEnds.has(nextLow, nextHigh, this.#goalKind, left - 1)) continue;
			const used = rises(tight ^ this.#allSplits, groups, cell, blank);
			for (let split = 0; split < groups.length; split++) groups[split].advance();
			tiles[blank] = tile;
			tiles[cell] = this.#goalBlank;
			this.#trail[left - 1] = cell;
			if (this.#descend(cell, blank, left - 1, spare - used | 0, nextLow, nextHigh)) return true;
			tiles[cell] = tile;
			tiles[blank] = this.#goalBlank;
			for (let split = 0; split < groups.length; split++) groups[split].retreat();
		}
		this.#deadEnds.add(low, high, this.#goalKind, left);
		this.#nearMisses?.add(low, high, left, spare);
		return false;
	}
	#confirmArrival() {
		if (this.#tiles.every((tile, cell) => tile === cell)) return true;
		throw damaged("the pattern tables put a board at the goal that is not");
	}
};
function spareOf(sums, moves) {
	return sums.reduce((bytes, sum, split) => bytes | (moves - sum) / 2 << 8 * split, 0);
}
function anyRises(splits, groups, from, to) {
	for (let rest = splits; rest !== 0; rest &= rest - 1) if (groups[lowestOf(rest) >> 3].trySlide(from, to) > 0) return true;
	return false;
}
function rises(splits, groups, from, to) {
	let bytes = 0;
	for (let rest = splits; rest !== 0; rest &= rest - 1) {
		const split = lowestOf(rest) >> 3;
		bytes |= groups[split].trySlide(from, to) + 1 >> 1 << 8 * split;
	}
	return bytes;
}
// src/patterns/patterns.js
var Patterns = class {
	#file;
	#deadEnds = new DeadEnds();
	#searches = new Map();
	constructor(bytes) {
		this.#file = readPatternFile(viewOf(bytes));
	}
	get shape() {
		return this.#file.shape;
	}
	get metric() {
		return "single";
	}
	distance(start, goal) {
		const [first, last] = readQuery(this.shape, start, goal);
		const [forward, backward] = [this.#prepare(first, last), this.#prepare(last, first)];
		return (forward && backward && distanceFrom([forward, backward])) ?? -1;
	}
	bestMoves(start, goal) {
		const task = this.#prepare(...readQuery(this.shape, start, goal));
		return task?.search.firstSteps(task.board).map((cell) => moveBy(cell - task.blank)) ?? [];
	}
	path(start, goal) {
		const task = this.#prepare(...readQuery(this.shape, start, goal));
		if (!task) return null;
		const route = task.search.route(task.board);
		return route.map((cell, i) => moveBy(cell - (route[i - 1] ?? task.blank)));
	}
	sample(count, options = {}) {
		checkSampleOptions(count, options);
		const goal = readGoal(this.shape, options.goal);
		return new Levels(this.#searchFor(goal), goal, goal.cells.indexOf(0)).draw(count, options.distance, new Random(options.seed)).map((names) => fromNames(names, goal));
	}
	#prepare(start, goal) {
		const board = toNames(start, goal);
		if (!reachesGoal(board, goal.cells.indexOf(0), goal)) return void 0;
		return {
			search: this.#searchFor(goal),
			board,
			blank: start.cells.indexOf(0)
		};
	}
	#searchFor({ rows, columns, cells }) {
		const blank = cells.indexOf(0);
		const key = `${columns} ${blank}`;
		let search = this.#searches.get(key);
		if (!search) {
			const upright = cells.map((_, cell) => columns > rows ? cell % columns * rows + Math.floor(cell / columns) : cell);
			const splits = this.#file.splits[upright[blank]].map((split) => split.map(({ table, cellOf }) => {
				return new Group(table, upright.map((cell) => cellOf[cell]));
			}));
			search = new Search({
				rows,
				columns
			}, blank, splits, this.#deadEnds);
			this.#searches.set(key, search);
		}
		return search;
	}
};
function moveBy(step) {
	if (Math.abs(step) === 1) return step < 0 ? "l" : "r";
	return step < 0 ? "u" : "d";
}
// src/table-file.js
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
	checkPreamble(file, KIND.complete);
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
	checkLength(file, HEADER_SIZE + dataSize);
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
		const ordinals = new Random(seed).shuffled(available);
		const drawn = Array.from({ length: count }, () => Number(ordinals.next().value));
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
		if (parityOf(names) !== (parity >> blank & 1)) return -1;
		const segment = plane * order.length + blank;
		return this.#data.getUint8(segment * this.#header.segmentSize + Math.floor(rankOf(names) / 2));
	}
	#boardAt(entry, goal) {
		const { segmentSize } = this.#header;
		const { order, parity } = this.#view(goal);
		const goalTiles = order.map((cell) => goal.cells[cell]).filter((tile) => tile !== 0);
		const blank = Math.floor(entry / segmentSize);
		const even = 2 * (entry % segmentSize);
		const tiles = permutationOf(even + (parityOf(permutationOf(even, goalTiles.length)) ^ parity >> blank & 1), goalTiles.length).map((name) => goalTiles[name]);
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
// src/open.js
function openTable(bytes) {
	return readKind(viewOf(bytes)) === KIND.patterns ? new Patterns(bytes) : new Table(bytes);
}
export { Board, BoardError, Patterns, Table, TableError, openTable };
