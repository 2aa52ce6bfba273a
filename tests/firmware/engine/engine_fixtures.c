#include "engine_fixtures.h"

#include "suite.h"

#include <stdio.h>
#include <string.h>

static struct engine_poll poll_rig(void *context, uint32_t cycles)
{
    struct rig *rig = context;
    rig->cycles += cycles;
    rig->polls++;
    if (cycles > rig->most_cycles_per_poll) {
        rig->most_cycles_per_poll = cycles;
    }
    bool stop = rig->stop_at_cycles != 0 && rig->cycles >= rig->stop_at_cycles;
    return (struct engine_poll){(uint32_t)(rig->cycles / CYCLES_PER_MS), stop};
}

static void note_progress(void *context, const struct engine_report *report)
{
    struct rig *rig = context;
    if (report->completed_depth > rig->completed_depth) {
        rig->completed_depth = report->completed_depth;
        rig->depth_completed_ms = report->elapsed_ms;
    }
}

struct rig *rig_start(const char *fen)
{
    static struct rig rig;
    static int garbage = 0x5A;
    rig = (struct rig){0};
    memset(&rig.engine, garbage += 0x37, sizeof(rig.engine));
    memset(&rig.memory, garbage, sizeof(rig.memory));
    engine_init(&rig.engine, &rig.memory);
    struct position position = position_from(fen);
    game_state_start(&rig.game, &position);
    rig.request = played_game_request(&rig.game);
    rig.request.poll = poll_rig;
    rig.request.progress = note_progress;
    rig.request.context = &rig;
    return &rig;
}

void assert_line_is_legal(const struct position *start, const struct engine_line *line)
{
    struct position position = *start;
    for (int i = 0; i < line->length; i++) {
        ck_assert(rules_is_legal(&position, line->moves[i]));
        position_play(&position, line->moves[i]);
    }
}

const struct engine_report *rig_think(struct rig *rig)
{
    rig->cycles = 0;
    rig->polls = 0;
    rig->completed_depth = 0;
    rig->depth_completed_ms = 0;
    rig->request.earlier_count = rig->game.earlier_count;
    const struct engine_report *report = engine_think(&rig->engine, &rig->request);
    assert_line_is_legal(&rig->game.position, &report->best);
    ck_assert_int_eq(report->best.length == 0, report->ending == ENGINE_NO_MOVE);
    ck_assert_uint_eq(report->cycles, rig->cycles);
    return report;
}

const char *rig_best_move(struct rig *rig)
{
    static char text[NOTATION_MOVE_SIZE];
    notation_write_move(rig_think(rig)->best.moves[0], text);
    return text;
}

void rig_play(struct rig *rig, const char *moves)
{
    char text[NOTATION_MOVE_SIZE];
    for (int length = 0; sscanf(moves, "%5s%n", text, &length) == 1; moves += length) {
        game_state_play(&rig->game, move_in(&rig->game.position, text));
    }
}

enum played_result rig_play_out(struct rig *rig)
{
    while (played_game_result(&rig->game) == PLAYED_OPEN) {
        game_state_play(&rig->game, rig_think(rig)->best.moves[0]);
    }
    return played_game_result(&rig->game);
}
