/* Usage: files FIXTURES. Tests short, foreign, newer, damaged and forged files. */
#include "support.h"

enum { HEADER_SIZE = 4096, END_OF_VIEWS = 680 };

static buffer resized(buffer file, size_t size) {
    const buffer copy = zeros(size);
    memcpy(copy.bytes, file.bytes, size < file.size ? size : file.size);
    return copy;
}

static buffer with_byte(buffer file, size_t offset, int value) {
    const buffer copy = resized(file, file.size);
    copy.bytes[offset] = (uint8_t)value;
    return copy;
}

static void store_checksum(uint8_t *field, const uint8_t *bytes, size_t size) {
    const uint32_t checksum = tilebase_crc32_(bytes, size);
    for (int i = 0; i < 4; i++) {
        field[i] = (uint8_t)(checksum >> 8 * i);
    }
}

static buffer forged(buffer file) {
    store_checksum(file.bytes + 28, file.bytes + HEADER_SIZE, file.size - HEADER_SIZE);
    store_checksum(file.bytes + 20, file.bytes + 24, HEADER_SIZE - 24);
    return file;
}

/* Frees the file, after checking that it is refused and leaves a table that answers nothing. */
static void check_refused(buffer file, tilebase_status expected, const char *words) {
    tilebase_table table;
    CHECK(tilebase_open(&table, file.bytes, file.size) == expected);
    CHECK(strstr(tilebase_message(expected), words) != NULL);

    const tilebase_board board = board_of(2, 3, "123/450");
    int distance = 0;
    CHECK(tilebase_distance(&table, &board, &board, &distance) != TILEBASE_OK);
    CHECK(tilebase_check_data(&table) != TILEBASE_OK);
    free(file.bytes);
}

static void every_wrong_length_is_refused(buffer file) {
    for (size_t size = 0; size < file.size; size++) {
        check_refused(resized(file, size), TILEBASE_TRUNCATED_FILE, "cut off");
    }
    check_refused(resized(file, file.size + 1), TILEBASE_OVERLONG_FILE, "longer");
}

static void foreign_and_newer_files_are_refused(buffer file) {
    check_refused(with_byte(file, 7, 'X'), TILEBASE_FOREIGN_FILE, "not a table");
    check_refused(zeros(3), TILEBASE_FOREIGN_FILE, "not a table");
    check_refused(with_byte(file, 8, 2), TILEBASE_NEWER_FILE, "upgrade");
    check_refused(with_byte(file, 12, 2), TILEBASE_NEWER_FILE, "upgrade");
    check_refused(with_byte(file, 8, 0), TILEBASE_DAMAGED_HEADER, "header");
}

static void every_damaged_byte_is_noticed(buffer file) {
    for (size_t offset = 16; offset < file.size; offset++) {
        const tilebase_status expected =
            offset < HEADER_SIZE ? TILEBASE_DAMAGED_HEADER : TILEBASE_DAMAGED_DATA;
        check_refused(with_byte(file, offset, file.bytes[offset] ^ 1), expected, "damaged");
    }
}

static void impossible_fields_are_refused_despite_their_checksum(buffer file) {
    const int edits[][2] = {
        {24, 0}, {24, 5}, {25, 255}, /* shape */
        {26, 2},                     /* metric */
        {27, 0}, {27, 1},            /* too few planes for the views */
        {32, 0}, {39, 1},            /* plane length */
        {40, 1}, {40, 6}, {360, 6},  /* order */
        {56, 2}, {57, 1}, {476, 2},  /* plane */
    };
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        const buffer copy = forged(with_byte(file, (size_t)edits[i][0], edits[i][1]));
        check_refused(copy, TILEBASE_DAMAGED_HEADER, "header");
    }
}

/* Asks about every pair of blanks, with the tiles in opposite orders and in both parities. */
static void query_every_view(const tilebase_table *table, int rows, int columns) {
    const char *starts[] = {"054321", "504321", "540321", "543021", "543201", "543210",
                            "054312", "504312", "540312", "543012", "543102", "543120"};
    const char *goals[] = {"012345", "102345", "120345", "123045", "123405", "123450"};
    for (int pair = 0; pair < 12 * 6; pair++) {
        const tilebase_board start = board_of(rows, columns, starts[pair / 6]);
        const tilebase_board goal = board_of(rows, columns, goals[pair % 6]);
        tilebase_moves best;
        const tilebase_status status = tilebase_best_moves(table, &start, &goal, &best);
        CHECK(status == TILEBASE_OK || status == TILEBASE_DAMAGED_DATA);
    }
}

/* The sanitizers are the judge here. */
static void forged_files_stay_in_bounds(buffer file) {
    const int values[] = {0, 1, 2, 3, 5, 6, 16, 128, 255};
    int opened = 0;
    for (size_t offset = 24; offset < END_OF_VIEWS; offset++) {
        for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
            const buffer copy = forged(with_byte(file, offset, values[i]));
            tilebase_table table;
            if (tilebase_open(&table, copy.bytes, copy.size) == TILEBASE_OK) {
                query_every_view(&table, 2, 3);
                query_every_view(&table, 3, 2);
                opened++;
            }
            free(copy.bytes);
        }
    }
    CHECK(opened > 0);
}

static void a_dead_end_is_reported_as_damage(buffer file) {
    const buffer copy = resized(file, file.size);
    memset(copy.bytes + HEADER_SIZE, 7, copy.size - HEADER_SIZE);
    const tilebase_board start = board_of(2, 3, "123/405");
    const tilebase_board goal = board_of(2, 3, "123/450");
    tilebase_table table;
    tilebase_moves best;
    CHECK(tilebase_open(&table, forged(copy).bytes, copy.size) == TILEBASE_OK);
    CHECK(tilebase_best_moves(&table, &start, &goal, &best) == TILEBASE_DAMAGED_DATA);
    free(copy.bytes);
}

static void a_large_table_is_checked_on_request(const char *fixtures) {
    /* Unused planes take the 3x3 table past 16 MB. */
    const size_t planes = 89;
    const buffer small = read_table(fixtures, 3, 3, "single");
    const buffer large = resized(small, HEADER_SIZE + planes * 181440);
    large.bytes[27] = (uint8_t)planes;
    tilebase_table table;
    CHECK(tilebase_open(&table, forged(large).bytes, large.size) == TILEBASE_OK);
    CHECK(tilebase_check_data(&table) == TILEBASE_OK);

    large.bytes[large.size - 1] ^= 1;
    CHECK(tilebase_open(&table, large.bytes, large.size) == TILEBASE_OK);
    CHECK(tilebase_check_data(&table) == TILEBASE_DAMAGED_DATA);
    free(small.bytes);
    free(large.bytes);
}

static void bytes_need_no_alignment(buffer file) {
    const buffer shifted = zeros(file.size + 1);
    memcpy(shifted.bytes + 1, file.bytes, file.size);
    tilebase_table table;
    CHECK(tilebase_open(&table, shifted.bytes + 1, file.size) == TILEBASE_OK);
    free(shifted.bytes);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    const buffer file = read_table(argv[1], 2, 3, "multi");
    every_wrong_length_is_refused(file);
    foreign_and_newer_files_are_refused(file);
    every_damaged_byte_is_noticed(file);
    impossible_fields_are_refused_despite_their_checksum(file);
    forged_files_stay_in_bounds(file);
    a_dead_end_is_reported_as_damage(file);
    a_large_table_is_checked_on_request(argv[1]);
    bytes_need_no_alignment(file);
    free(file.bytes);
    return 0;
}
