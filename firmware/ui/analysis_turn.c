#include "turns.h"

#include "overclock.h"
#include "thinking.h"

void analysis_turn(struct session *session)
{
    overclock_check(session);
    uint32_t limit_ms = settings_amount(&session->game.settings, SETTING_ANALYSIS) * 1000;
    struct engine_request request = {
        .time = {.move_ms = limit_ms, .use_all = true},
        .analysis = true,
    };
    struct thinking thinking = {.session = session, .keys = KEYS(GO) | KEYS(INFO), .live = true};
    thinking_search(&thinking, &request);

    // A search that has nothing left to find keeps its result in view: the move waits for GO.
    while (!thinking.go_was_pressed && thinking_elapsed_ms(&thinking) < limit_ms) {
        thinking_rest(&thinking);
    }
    session_play_computers_move(session, thinking.report.best.moves[0], NOTIFIER_NONE);
}
