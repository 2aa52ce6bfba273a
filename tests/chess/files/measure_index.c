// measure_index FILE WORDS prints the processor time that each use of a file's list takes.

#include "chess_index.h"
#include "exit_status.h"
#include "system_time.h"

#include <stdio.h>

// Since the last call.
static double lap_ms(void)
{
    static int64_t last;
    int64_t before = last;
    last = system_time_used();
    return (double)(last - before) / 1e6;
}

static void list_the_rest(struct chess_index *index)
{
    double total = 0;
    double longest = 0;
    for (bool more = true; more;) {
        more = chess_index_extend(index);
        double step = lap_ms();
        total += step;
        longest = step > longest ? step : longest;
    }
    printf("all %zu games: %.0f ms, in steps of at most %.1f ms\n", chess_index_list(index)->count,
           total, longest);
}

int main(int argc, char **argv)
{
    struct problem problem = {"usage: measure_index FILE WORDS"};
    lap_ms();
    struct chess_index *index = argc == 3 ? chess_index_open(argv[1], &problem) : NULL;
    if (index == NULL) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    struct game_list *list = chess_index_list(index);
    printf("the first %zu games: %.1f ms\n", list->count, lap_ms());
    list_the_rest(index);
    game_list_search(list, argv[2]);
    printf("a search that finds %zu: %.1f ms\n", list->match_count, lap_ms());
    struct chess_game game = {0};
    bool read = chess_index_read(index, list->count, NULL, &game, &problem);
    printf("the last game: %.1f ms\n", lap_ms());
    if (!read) {
        problem_print(&problem);
    }
    chess_game_free(&game);
    chess_index_close(index);
    return read ? STATUS_PASSED : STATUS_BAD_INPUT;
}
