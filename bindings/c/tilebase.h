/* tilebase.h: reads a tilebase table, which holds the distance between every two boards of a
 * sliding-tile puzzle. Valid as C99 and as C++.
 *
 * Nothing here allocates or keeps global state, so any number of threads can share a table.
 * Pointers must not be null. Names that end in an underscore are private.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#ifndef TILEBASE_H
#define TILEBASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    /** The distance from a start that cannot reach its goal. */
    TILEBASE_UNREACHABLE = -1,
    /** The most cells that a board can have. */
    TILEBASE_MAX_CELLS = 16,
    /** The most moves that a board can have. */
    TILEBASE_MAX_MOVES = 8
};

/** How a call went. Later releases may add errors, so compare with TILEBASE_OK. */
typedef enum tilebase_status {
    TILEBASE_OK = 0,
    TILEBASE_FOREIGN_FILE = 1,
    TILEBASE_NEWER_FILE = 2,
    TILEBASE_TRUNCATED_FILE = 3,
    TILEBASE_OVERLONG_FILE = 4,
    TILEBASE_DAMAGED_HEADER = 5,
    TILEBASE_DAMAGED_DATA = 6,
    TILEBASE_WRONG_SHAPE = 7,
    TILEBASE_INVALID_BOARD = 8,
    TILEBASE_ILLEGAL_MOVE = 9
} tilebase_status;

/** What counts as one move. */
typedef enum tilebase_metric {
    /** Sliding one tile. */
    TILEBASE_SINGLE = 0,
    /** Sliding any number of tiles of one row or column. */
    TILEBASE_MULTI = 1
} tilebase_metric;

/** A board, such as `{2, 3, {1, 2, 3, 4, 5, 0}}`. */
typedef struct tilebase_board {
    int rows;
    int columns;
    /** The tiles row by row, with 0 for the blank. Cells past rows * columns are ignored. */
    uint8_t cells[TILEBASE_MAX_CELLS];
} tilebase_board;

/** The blank's motion in one move. */
typedef struct tilebase_move {
    /** Where the blank goes: 'd', 'l', 'r' or 'u'. */
    char direction;
    /** How many tiles slide: always 1 in the single-tile metric. */
    int tiles;
} tilebase_move;

/** A list of moves, in order of direction and then of tiles. */
typedef struct tilebase_moves {
    int count;
    tilebase_move moves[TILEBASE_MAX_MOVES];
} tilebase_moves;

typedef struct tilebase_view_ {
    uint8_t order[TILEBASE_MAX_CELLS];
    uint16_t plane;
    uint16_t parity;
} tilebase_view_;

/** A table, which serves its transposed shape too. Its fields are for reading only. */
typedef struct tilebase_table {
    int rows;
    int columns;
    tilebase_metric metric;

    const uint8_t *data_;
    size_t data_size_;
    size_t segment_size_;
    uint32_t data_checksum_;
    /* Copied, so that what was checked stays true even if a mapped file changes. */
    tilebase_view_ views_[2][TILEBASE_MAX_CELLS];
} tilebase_table;

/** Reads a table from the bytes of its file, which need no alignment and must outlive it.
 *
 * This checks the header and the length, and up to 16 MB also the checksum of the distances.
 * Whatever the bytes hold, no call reads outside them. After an error, the table refuses every
 * query. There is nothing to close.
 */
static inline tilebase_status tilebase_open(tilebase_table *table, const void *bytes, size_t size);

/** Checks the distances against their checksum, which tilebase_open skips above 16 MB. */
static inline tilebase_status tilebase_check_data(const tilebase_table *table);

/** Finds the fewest moves from start to goal. That is TILEBASE_UNREACHABLE if no moves lead
 * there, and also after an error.
 */
static inline tilebase_status tilebase_distance(const tilebase_table *table,
                                                const tilebase_board *start,
                                                const tilebase_board *goal, int *distance);

/** Lists every first move of a shortest path. There are none at the goal, where it cannot be
 * reached, or after an error. Always playing the first gives the alphabetically first path.
 */
static inline tilebase_status tilebase_best_moves(const tilebase_table *table,
                                                  const tilebase_board *start,
                                                  const tilebase_board *goal, tilebase_moves *best);

/** Plays a move on a board, which an error leaves as it was. */
static inline tilebase_status tilebase_play(tilebase_board *board, tilebase_move move);

/** Explains a status, in a string that lasts for ever. */
static inline const char *tilebase_message(tilebase_status status);

/* ---- Boards --------------------------------------------------------------------------------- */

/* The number of cells of a shape, or 0 if no board has that shape. */
static inline int tilebase_cell_count_(int rows, int columns) {
    const bool fits = rows >= 2 && columns >= 2 && rows <= TILEBASE_MAX_CELLS / columns;
    return fits ? rows * columns : 0;
}

static inline bool tilebase_is_permutation_(const uint8_t *values, int count) {
    uint32_t seen = 0;
    for (int i = 0; i < count; i++) {
        if (values[i] >= count) {
            return false;
        }
        seen |= UINT32_C(1) << values[i];
    }
    return seen == (UINT32_C(1) << count) - 1;
}

static inline bool tilebase_is_board_(const tilebase_board *board) {
    const int cells = tilebase_cell_count_(board->rows, board->columns);
    return cells > 0 && tilebase_is_permutation_(board->cells, cells);
}

static inline int tilebase_blank_(const tilebase_board *board) {
    int cell = 0;
    while (board->cells[cell] != 0) {
        cell++;
    }
    return cell;
}

/* Slides one tile of a valid board, unless the blank would leave it. */
static inline bool tilebase_slide_(tilebase_board *board, char direction) {
    const int blank = tilebase_blank_(board);
    const int row = blank / board->columns + (direction == 'd') - (direction == 'u');
    const int column = blank % board->columns + (direction == 'r') - (direction == 'l');
    const int cell = row * board->columns + column;
    if (row < 0 || row >= board->rows || column < 0 || column >= board->columns || cell == blank) {
        return false;
    }
    board->cells[blank] = board->cells[cell];
    board->cells[cell] = 0;
    return true;
}

static inline tilebase_status tilebase_play(tilebase_board *board, tilebase_move move) {
    if (!tilebase_is_board_(board)) {
        return TILEBASE_INVALID_BOARD;
    }
    if (move.tiles < 1) {
        return TILEBASE_ILLEGAL_MOVE;
    }
    tilebase_board moved = *board;
    for (int tile = 0; tile < move.tiles; tile++) {
        if (!tilebase_slide_(&moved, move.direction)) {
            return TILEBASE_ILLEGAL_MOVE;
        }
    }
    *board = moved;
    return TILEBASE_OK;
}

/* ---- The file, as docs/format.md describes it ----------------------------------------------- */

enum {
    TILEBASE_VERSION_AT_ = 8,
    TILEBASE_KIND_AT_ = 12,
    TILEBASE_HEADER_SIZE_AT_ = 16,
    TILEBASE_HEADER_CHECKSUM_AT_ = 20,
    TILEBASE_ROWS_AT_ = 24,
    TILEBASE_COLUMNS_AT_ = 25,
    TILEBASE_METRIC_AT_ = 26,
    TILEBASE_PLANES_AT_ = 27,
    TILEBASE_DATA_CHECKSUM_AT_ = 28,
    TILEBASE_PLANE_SIZE_AT_ = 32,
    TILEBASE_VIEWS_AT_ = 40
};

enum {
    TILEBASE_PREAMBLE_SIZE_ = 24,
    TILEBASE_VIEW_SIZE_ = 20,
    TILEBASE_HEADER_SIZE_ = 4096,
    TILEBASE_MAX_TABLE_CELLS_ = 12,
    TILEBASE_CHECKED_ON_OPENING_ = 16000000
};

static inline uint16_t tilebase_u16_(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t tilebase_u32_(const uint8_t *bytes) {
    return tilebase_u16_(bytes) | (uint32_t)tilebase_u16_(bytes + 2) << 16;
}

static inline uint64_t tilebase_u64_(const uint8_t *bytes) {
    return tilebase_u32_(bytes) | (uint64_t)tilebase_u32_(bytes + 4) << 32;
}

static inline uint32_t tilebase_crc32_(const uint8_t *bytes, size_t size) {
    uint32_t remainders[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte;
        for (int bit = 0; bit < 8; bit++) {
            remainder = remainder >> 1 ^ (remainder & 1) * UINT32_C(0xedb88320);
        }
        remainders[byte] = remainder;
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = crc >> 8 ^ remainders[(crc ^ bytes[i]) & 0xff];
    }
    return ~crc;
}

/* Checks that the file starts with an intact header, of a version and kind that is known here. */
static inline tilebase_status tilebase_check_preamble_(const uint8_t *file, size_t size) {
    const size_t magic_size = size < TILEBASE_VERSION_AT_ ? size : (size_t)TILEBASE_VERSION_AT_;
    if (size > 0 && memcmp(file, "TILEBASE", magic_size) != 0) {
        return TILEBASE_FOREIGN_FILE;
    }
    if (size < TILEBASE_PREAMBLE_SIZE_) {
        return TILEBASE_TRUNCATED_FILE;
    }
    const uint32_t version = tilebase_u32_(file + TILEBASE_VERSION_AT_);
    if (version > 1 || tilebase_u32_(file + TILEBASE_KIND_AT_) != 1) {
        return TILEBASE_NEWER_FILE;
    }
    if (version == 0 || tilebase_u32_(file + TILEBASE_HEADER_SIZE_AT_) != TILEBASE_HEADER_SIZE_) {
        return TILEBASE_DAMAGED_HEADER;
    }
    if (size < TILEBASE_HEADER_SIZE_) {
        return TILEBASE_TRUNCATED_FILE;
    }
    const uint32_t checksum = tilebase_crc32_(file + TILEBASE_PREAMBLE_SIZE_,
                                              TILEBASE_HEADER_SIZE_ - TILEBASE_PREAMBLE_SIZE_);
    const bool intact = checksum == tilebase_u32_(file + TILEBASE_HEADER_CHECKSUM_AT_);
    return intact ? TILEBASE_OK : TILEBASE_DAMAGED_HEADER;
}

/* Copies the views, and says whether they all stay within the boards and the planes. */
static inline bool tilebase_read_views_(tilebase_table *table, const uint8_t *file, int planes) {
    const int cells = table->rows * table->columns;
    for (int transposed = 0; transposed < 2; transposed++) {
        for (int blank = 0; blank < cells; blank++) {
            const int index = transposed * TILEBASE_MAX_CELLS + blank;
            const uint8_t *stored = &file[TILEBASE_VIEWS_AT_ + index * TILEBASE_VIEW_SIZE_];
            tilebase_view_ *view = &table->views_[transposed][blank];
            memcpy(view->order, stored, sizeof view->order);
            view->plane = tilebase_u16_(stored + sizeof view->order);
            view->parity = tilebase_u16_(stored + sizeof view->order + sizeof view->plane);
            if (view->plane >= planes || !tilebase_is_permutation_(view->order, cells)) {
                return false;
            }
        }
    }
    return true;
}

/* Checksums can be forged, so this checks every field that a lookup indexes with. */
static inline tilebase_status tilebase_read_header_(tilebase_table *table, const uint8_t *file,
                                                    size_t size) {
    table->rows = file[TILEBASE_ROWS_AT_];
    table->columns = file[TILEBASE_COLUMNS_AT_];
    const int cells = tilebase_cell_count_(table->rows, table->columns);
    const int metric = file[TILEBASE_METRIC_AT_];
    if (cells == 0 || cells > TILEBASE_MAX_TABLE_CELLS_ || metric > TILEBASE_MULTI) {
        return TILEBASE_DAMAGED_HEADER;
    }
    table->metric = (tilebase_metric)metric;

    table->segment_size_ = 1;
    for (int factor = 3; factor < cells; factor++) {
        table->segment_size_ *= (size_t)factor;
    }
    const uint64_t plane_size = (uint64_t)cells * table->segment_size_;
    const int planes = file[TILEBASE_PLANES_AT_];
    if (tilebase_u64_(file + TILEBASE_PLANE_SIZE_AT_) != plane_size ||
        !tilebase_read_views_(table, file, planes)) {
        return TILEBASE_DAMAGED_HEADER;
    }

    const uint64_t expected = TILEBASE_HEADER_SIZE_ + (uint64_t)planes * plane_size;
    if (size != expected) {
        return size < expected ? TILEBASE_TRUNCATED_FILE : TILEBASE_OVERLONG_FILE;
    }
    table->data_ = file + TILEBASE_HEADER_SIZE_;
    table->data_size_ = size - TILEBASE_HEADER_SIZE_;
    table->data_checksum_ = tilebase_u32_(file + TILEBASE_DATA_CHECKSUM_AT_);
    return TILEBASE_OK;
}

static inline tilebase_status tilebase_open(tilebase_table *table, const void *bytes, size_t size) {
    const uint8_t *file = (const uint8_t *)bytes;
    tilebase_status status = tilebase_check_preamble_(file, size);
    if (status == TILEBASE_OK) {
        status = tilebase_read_header_(table, file, size);
    }
    if (status == TILEBASE_OK && size <= TILEBASE_CHECKED_ON_OPENING_) {
        status = tilebase_check_data(table);
    }
    if (status != TILEBASE_OK) {
        /* No board has this shape, so a caller who misses the error still gets no answer. */
        memset(table, 0, sizeof *table);
    }
    return status;
}

static inline tilebase_status tilebase_check_data(const tilebase_table *table) {
    const bool intact = table->data_size_ > 0 &&
                        tilebase_crc32_(table->data_, table->data_size_) == table->data_checksum_;
    return intact ? TILEBASE_OK : TILEBASE_DAMAGED_DATA;
}

/* ---- Queries -------------------------------------------------------------------------------- */

/* The distance between two valid boards of the table's shape. */
static inline int tilebase_look_up_(const tilebase_table *table, const tilebase_board *start,
                                    const tilebase_board *goal) {
    const int cells = goal->rows * goal->columns;
    const tilebase_view_ *view = &table->views_[goal->rows != table->rows][tilebase_blank_(goal)];

    /* Naming the tiles by their order in the goal keeps every distance. */
    int name_of[TILEBASE_MAX_CELLS] = {0};
    for (int i = 0, name = 0; i < cells; i++) {
        const int tile = goal->cells[view->order[i]];
        name_of[tile] = name;
        name += tile != 0;
    }

    int names[TILEBASE_MAX_CELLS];
    int count = 0;
    size_t blank = 0;
    for (int i = 0; i < cells; i++) {
        const int tile = start->cells[view->order[i]];
        if (tile == 0) {
            blank = (size_t)i;
        } else {
            names[count++] = name_of[tile];
        }
    }

    size_t rank = 0;
    size_t digit_sum = 0;
    for (int i = 0; i < count; i++) {
        size_t digit = 0;
        for (int later = i + 1; later < count; later++) {
            digit += names[later] < names[i];
        }
        rank = rank * (size_t)(count - i) + digit;
        digit_sum += digit;
    }

    /* Ranks 2k and 2k+1 differ by one swap, so only one of them is reachable. */
    if (digit_sum % 2 != ((size_t)view->parity >> blank & 1)) {
        return TILEBASE_UNREACHABLE;
    }
    const size_t segment = view->plane * (size_t)cells + blank;
    return table->data_[segment * table->segment_size_ + rank / 2];
}

static inline tilebase_status tilebase_distance(const tilebase_table *table,
                                                const tilebase_board *start,
                                                const tilebase_board *goal, int *distance) {
    *distance = TILEBASE_UNREACHABLE;
    if (!tilebase_is_board_(start) || !tilebase_is_board_(goal)) {
        return TILEBASE_INVALID_BOARD;
    }
    const bool alike = start->rows == goal->rows && start->columns == goal->columns;
    const bool upright = goal->rows == table->rows && goal->columns == table->columns;
    const bool transposed = goal->rows == table->columns && goal->columns == table->rows;
    if (!alike || !(upright || transposed)) {
        return TILEBASE_WRONG_SHAPE;
    }
    *distance = tilebase_look_up_(table, start, goal);
    return TILEBASE_OK;
}

static inline tilebase_status tilebase_best_moves(const tilebase_table *table,
                                                  const tilebase_board *start,
                                                  const tilebase_board *goal,
                                                  tilebase_moves *best) {
    best->count = 0;
    int distance = 0;
    const tilebase_status status = tilebase_distance(table, start, goal, &distance);
    if (status != TILEBASE_OK || distance <= 0) {
        return status;
    }
    const int most_tiles = table->metric == TILEBASE_MULTI ? (int)TILEBASE_MAX_CELLS : 1;
    for (const char *direction = "dlru"; *direction != '\0'; direction++) {
        tilebase_board board = *start;
        for (int tiles = 1; tiles <= most_tiles && tilebase_slide_(&board, *direction); tiles++) {
            if (tilebase_look_up_(table, &board, goal) == distance - 1) {
                const tilebase_move move = {*direction, tiles};
                best->moves[best->count++] = move;
            }
        }
    }
    return best->count > 0 ? TILEBASE_OK : TILEBASE_DAMAGED_DATA;
}

static inline const char *tilebase_message(tilebase_status status) {
    switch (status) {
    case TILEBASE_OK:
        return "no error";
    case TILEBASE_FOREIGN_FILE:
        return "this is not a table: it does not start with \"TILEBASE\"";
    case TILEBASE_NEWER_FILE:
        return "tilebase.h reads only complete tables, not pattern tables; "
               "if this is a complete one, its format is newer, so upgrade tilebase.h";
    case TILEBASE_TRUNCATED_FILE:
        return "the file is cut off; fetch or generate it again";
    case TILEBASE_OVERLONG_FILE:
        return "the file is longer than its table; pass its exact length";
    case TILEBASE_DAMAGED_HEADER:
        return "the header is damaged; fetch or generate the table again";
    case TILEBASE_DAMAGED_DATA:
        return "the distances are damaged; fetch or generate the table again";
    case TILEBASE_WRONG_SHAPE:
        return "the boards differ in shape from each other or from the table";
    case TILEBASE_INVALID_BOARD:
        return "a board needs sides of at least 2, at most 16 cells, "
               "and each number from 0 to rows * columns - 1 once";
    case TILEBASE_ILLEGAL_MOVE:
        return "a move needs a direction d, l, r or u and at least one tile, "
               "and must keep the blank on the board";
    }
    return "unknown status";
}

#endif /* TILEBASE_H */
