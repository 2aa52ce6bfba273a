#include "turns.h"

#include "dialogue.h"
#include "overclock.h"
#include "thinking.h"
#include "viewer.h"

#define LONGEST_SEARCH_MS (4U * 24 * 60 * 60 * 1000)

static bool poll_for_solver(void *context, uint32_t cycles)
{
    struct thinking *thinking = context;
    thinking_poll(thinking, cycles);
    return thinking->go_was_pressed || thinking_elapsed_ms(thinking) >= LONGEST_SEARCH_MS;
}

static void tell_failure(struct thinking *thinking, const struct mate_result *result,
                         int32_t solutions)
{
    const struct settings *settings = &thinking->session->game.settings;
    struct line reason = {0};
    if (result->outcome == MATE_CANCELLED) {
        line_add(&reason, thinking->go_was_pressed ? "search cancelled" : "time is up");
    } else if (solutions > 0) {
        line_add(&reason, "no other solution");
    } else {
        line_add(&reason, "within ");
        line_add(&reason, settings_text(settings, SETTING_MATE_IN));
    }
    dialogue_notify(&thinking->session->console, SIGNAL_NOTICE, "no mate found", reason.text);
}

// Finds a mate that starts with none of the moves given, or tells why not.
static bool solve(struct session *session, const struct move_list *found,
                  struct mate_result *result)
{
    overclock_check(session);
    struct thinking thinking = {.session = session, .keys = KEYS(GO)};
    struct mate_request request = {
        .depth = (int32_t)settings_amount(&session->game.settings, SETTING_MATE_IN),
        .excluded = found->moves,
        .excluded_count = found->count,
        .memory = session->engine_memory,
        .memory_size = sizeof *session->engine_memory,
        .poll = poll_for_solver,
        .context = &thinking,
    };
    thinking_begin(&thinking);
    mate_solve(&session->mate_solver, &session->game.position, &request, result);
    session_reset_engine(session);
    if (result->outcome != MATE_FOUND) {
        tell_failure(&thinking, result, found->count);
    }
    return result->outcome == MATE_FOUND;
}

static void present(struct session *session, const struct mate_result *result)
{
    struct line distance = {0};
    line_add(&distance, "mate in ");
    line_add_number(&distance, result->moves, 0);
    console_signal(&session->console, SIGNAL_MOVE);
    struct dialogue news = {"INFO", "mate found", distance.text, KEYS(EN) | KEYS(CL)};
    if (dialogue_answer(&session->console, &news) == KEY_EN) {
        viewer_continuation(&session->console, &session->game, result->line, result->length);
    }
}

void mate_search(struct session *session)
{
    struct move_list found = {.count = 0};
    struct mate_result result;
    while (solve(session, &found, &result)) {
        found.moves[found.count++] = result.line[0];
        present(session, &result);
        if (!dialogue_ask(&session->console, "look for other", "solutions?")) {
            return;
        }
    }
}
