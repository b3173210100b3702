/* Usage: answers FIXTURES ROWS COLUMNS METRIC < PAIRS
 *
 * Answers each start and goal from the table of ROWS x COLUMNS, transposed or not. Lines
 * in and out have the columns of data/known-answers.tsv, so a right answer repeats its line.
 */
#include "support.h"

static void print_next(int distance, const tilebase_moves *best) {
    if (best->count == 0) {
        fputs(distance == TILEBASE_UNREACHABLE ? "unsolvable" : "-", stdout);
    }
    for (int i = 0; i < best->count; i++) {
        printf("%s%c", i > 0 ? "," : "", best->moves[i].direction);
        if (best->moves[i].tiles > 1) {
            printf("%d", best->moves[i].tiles);
        }
    }
}

int main(int argc, char **argv) {
    CHECK(argc == 5);
    const buffer file = read_table(argv[1], atoi(argv[2]), atoi(argv[3]), argv[4]);
    tilebase_table table;
    CHECK(tilebase_open(&table, file.bytes, file.size) == TILEBASE_OK);
    const char *metric = table.metric == TILEBASE_MULTI ? "multi" : "single";

    int rows = 0;
    int columns = 0;
    char start_text[16];
    char goal_text[16];
    while (scanf("%dx%d %*s %15s %15s %*s %*s", &rows, &columns, start_text, goal_text) == 4) {
        const tilebase_board start = board_of(rows, columns, start_text);
        const tilebase_board goal = board_of(rows, columns, goal_text);
        int distance = 0;
        tilebase_moves best;
        CHECK(tilebase_distance(&table, &start, &goal, &distance) == TILEBASE_OK);
        CHECK(tilebase_best_moves(&table, &start, &goal, &best) == TILEBASE_OK);
        printf("%dx%d\t%s\t%s\t%s\t%d\t", rows, columns, metric, start_text, goal_text, distance);
        print_next(distance, &best);
        putchar('\n');
    }
    free(file.bytes);
    return 0;
}
