#include "engine_fixtures.h"

#include "suite.h"

#include <stdio.h>
#include <string.h>

static struct engine_poll poll_rig(void *context, uint32_t cycles)
{
    struct fixture *fixture = context;
    fixture->cycles += cycles;
    fixture->polls++;
    if (cycles > fixture->most_cycles_per_poll) {
        fixture->most_cycles_per_poll = cycles;
    }
    bool stop = fixture->stop_at_cycles != 0 && fixture->cycles >= fixture->stop_at_cycles;
    return (struct engine_poll){(uint32_t)(fixture->cycles / CYCLES_PER_MS), stop};
}

static void note_progress(void *context, const struct engine_report *report)
{
    struct fixture *fixture = context;
    if (report->completed_depth > fixture->completed_depth) {
        fixture->completed_depth = report->completed_depth;
        fixture->depth_completed_ms = report->elapsed_ms;
    }
}

struct fixture *fixture_start(const char *fen)
{
    static struct fixture fixture;
    static int garbage = 0x5A;
    fixture = (struct fixture){0};
    memset(&fixture.engine, garbage += 0x37, sizeof(fixture.engine));
    memset(&fixture.memory, garbage, sizeof(fixture.memory));
    engine_init(&fixture.engine, &fixture.memory);
    struct position position = position_from(fen);
    game_state_start(&fixture.game, &position);
    fixture.request = game_state_request(&fixture.game);
    fixture.request.poll = poll_rig;
    fixture.request.progress = note_progress;
    fixture.request.context = &fixture;
    return &fixture;
}

void assert_line_is_legal(const struct position *start, const struct engine_line *line)
{
    struct position position = *start;
    for (int i = 0; i < line->length; i++) {
        ck_assert(rules_is_legal(&position, line->moves[i]));
        position_play(&position, line->moves[i]);
    }
}

const struct engine_report *fixture_think(struct fixture *fixture)
{
    fixture->cycles = 0;
    fixture->polls = 0;
    fixture->completed_depth = 0;
    fixture->depth_completed_ms = 0;
    fixture->request.earlier_count = fixture->game.earlier_count;
    const struct engine_report *report = engine_think(&fixture->engine, &fixture->request);
    assert_line_is_legal(&fixture->game.position, &report->best);
    ck_assert_int_eq(report->best.length == 0, report->ending == ENGINE_NO_MOVE);
    ck_assert_uint_eq(report->cycles, fixture->cycles);
    return report;
}

const char *fixture_best_move(struct fixture *fixture)
{
    static char text[NOTATION_MOVE_SIZE];
    notation_write_move(fixture_think(fixture)->best.moves[0], text);
    return text;
}

void fixture_play(struct fixture *fixture, const char *moves)
{
    char text[NOTATION_MOVE_SIZE];
    for (int length = 0; sscanf(moves, "%5s%n", text, &length) == 1; moves += length) {
        game_state_play(&fixture->game, move_in(&fixture->game.position, text));
    }
}

enum played_result fixture_play_out(struct fixture *fixture)
{
    while (played_game_result(&fixture->game) == PLAYED_OPEN) {
        game_state_play(&fixture->game, fixture_think(fixture)->best.moves[0]);
    }
    return played_game_result(&fixture->game);
}
