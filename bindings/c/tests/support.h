/* What the test programs share. They are valid as both C and C++. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdio.h>
#include <stdlib.h>

#include "../tilebase.h"

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)

static inline void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
        abort();
    }
}

/* An allocation of exactly `size` bytes, so that the sanitizer sees any read past them. */
typedef struct buffer {
    uint8_t *bytes;
    size_t size;
} buffer;

static inline buffer zeros(size_t size) {
    const buffer result = {(uint8_t *)calloc(size > 0 ? size : 1, 1), size};
    CHECK(result.bytes != NULL);
    return result;
}

static inline buffer read_table(const char *folder, int rows, int columns, const char *metric) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%dx%d-%s.tilebase", folder, rows, columns, metric);
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL && fseek(file, 0, SEEK_END) == 0);
    const buffer contents = zeros((size_t)ftell(file));
    CHECK(fseek(file, 0, SEEK_SET) == 0);
    CHECK(fread(contents.bytes, 1, contents.size, file) == contents.size);
    fclose(file);
    return contents;
}

/* The board that `text` spells with one character a cell, and perhaps slashes. */
static inline tilebase_board board_of(int rows, int columns, const char *text) {
    tilebase_board board = {rows, columns, {0}};
    for (int cell = 0; *text != '\0'; text++) {
        if (*text != '/') {
            board.cells[cell++] = (uint8_t)(*text >= 'a' ? *text - 'a' + 10 : *text - '0');
        }
    }
    return board;
}

#endif /* SUPPORT_H */
