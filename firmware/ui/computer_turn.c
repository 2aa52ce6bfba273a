#include "turns.h"

#include "book.h"
#include "game_clock.h"
#include "game_over.h"
#include "overclock.h"
#include "thinking.h"

#include <stddef.h>

// In centipawns.
#define CLEAR_ADVANTAGE 50
#define WINNING_ADVANTAGE 300
#define HOPELESS (-950)

// With game clocks, a rated player uses this part of its time for a move, up to a limit.
#define PAUSE_PARTS 4
#define PAUSE_MOST_MS 2000
#define PAUSE_POLL_CYCLES 200000

_Static_assert(ENGINE_LEVEL_OFF == 0 && ENGINE_LEVEL_1K == 6, "levels are in the order of blur");

static enum engine_level level_of(const struct game *game)
{
    return game->settings.values[SETTING_BLUR];
}

static int rating_of(const struct game *game)
{
    return (int)settings_amount(&game->settings, SETTING_RATING);
}

static bool repeats_a_position(const struct game *game, chess_move move)
{
    struct position after = game->position;
    position_play(&after, move);
    return game_occurrences(game, &after) > 0;
}

static chess_move book_move(struct session *session)
{
    const struct game *game = &session->game;
    // Without the book for its first move, it would open every game alike.
    bool wanted =
        settings_amount(&game->settings, SETTING_BOOK) != 0 || game_is_first_move(game, game->ply);
    if (!wanted || !engine_plays_from_book(level_of(game), rating_of(game), &game->position)) {
        return NO_MOVE;
    }
    // The book knows no history. Whether a repetition is welcome is for the search to say.
    chess_move move = book_choose(&game->position, session_random(session));
    return move != NO_MOVE && repeats_a_position(game, move) ? NO_MOVE : move;
}

static struct engine_time time_for_move(const struct game *game)
{
    const struct settings *settings = &game->settings;
    if (settings_have_clocks(settings)) {
        return engine_time_from_clock(game_clock_remaining_ms(game, position_side(&game->position)),
                                      settings_amount(settings, SETTING_FISCHER_DELAY) * 1000,
                                      game_clock_moves_to_go(game));
    }
    // The highest ratings need more than the shortest time, and would be weaker within it.
    if (rating_of(game) != 0) {
        return (struct engine_time){0};
    }
    uint32_t move_ms = settings_amount(settings, SETTING_TIME_PER_MOVE) * 1000;
    bool soft = settings_amount(settings, SETTING_SOFT_TPM) != 0;
    return (struct engine_time){.move_ms = move_ms, .limit_ms = soft ? 2 * move_ms : move_ms};
}

// The best line of this side's search one move ago, or NULL.
static const struct engine_line *previous_line(const struct session *session)
{
    const struct last_search *last = &session->last_search;
    return last->kind == SEARCH_DONE && last->ply == session->game.ply - 2 ? &last->best : NULL;
}

// A rated search is over at once. In a game on the clock, that would leave the user no moment to
// breathe, against a clock that never runs.
static void take_time(struct thinking *thinking, const struct engine_request *request)
{
    if (request->rating == 0 || !settings_have_clocks(&thinking->session->game.settings)) {
        return;
    }
    uint32_t share_ms = request->time.move_ms / PAUSE_PARTS;
    uint32_t pause_ms = share_ms < PAUSE_MOST_MS ? share_ms : PAUSE_MOST_MS;
    // Awake, since whoever watches the device takes sleep for the end of its turn.
    while (!thinking->go_was_pressed && thinking_elapsed_ms(thinking) < pause_ms) {
        thinking_poll(thinking, PAUSE_POLL_CYCLES);
    }
}

static void search(struct session *session)
{
    const struct game *game = &session->game;
    struct engine_request request = {
        .time = time_for_move(game),
        .level = level_of(game),
        .rating = rating_of(game),
        .seed = session->game_seed,
        .avoid_early_draw = !game->edited,
        .previous = previous_line(session),
    };
    struct thinking thinking = {.session = session, .keys = KEYS(GO) | KEYS(INFO)};
    thinking_search(&thinking, &request);
    take_time(&thinking, &request);
}

static enum notifier notifier_for(int32_t score)
{
    bool ahead = score > 0;
    int32_t size = ahead ? score : -score;
    if (score_is_mate(score)) {
        return ahead ? NOTIFIER_MATING : NOTIFIER_MATED;
    }
    if (size >= WINNING_ADVANTAGE) {
        return ahead ? NOTIFIER_WINNING : NOTIFIER_LOSING;
    }
    if (size >= CLEAR_ADVANTAGE) {
        return ahead ? NOTIFIER_BETTER : NOTIFIER_WORSE;
    }
    return NOTIFIER_NONE;
}

// A mate score says nothing about pawns. With its material intact it lets the user finish.
static bool is_hopeless(const struct position *position, int32_t score)
{
    if (score < 0 && score_is_mate(score)) {
        struct engine_evaluation evaluation;
        engine_evaluate(position, &evaluation);
        score = position_side(position) == WHITE ? evaluation.total : -evaluation.total;
    }
    return score < HOPELESS;
}

// With a rating, one bad score may only mean that it has overlooked a recapture.
static bool may_resign(const struct session *session)
{
    const struct engine_line *previous = previous_line(session);
    bool was_hopeless = previous != NULL && previous->score < HOPELESS;
    return !session->game.resignation_declined && (rating_of(&session->game) == 0 || was_hopeless);
}

void computer_turn(struct session *session)
{
    overclock_check(session);
    chess_move move = book_move(session);
    if (move != NO_MOVE) {
        session->last_search = (struct last_search){.kind = SEARCH_BOOK};
        session_play_computers_move(session, move, NOTIFIER_BOOK);
        return;
    }
    bool is_ready_to_resign = may_resign(session);
    search(session);
    const struct engine_line *best = &session->last_search.best;
    bool resigns = is_ready_to_resign && is_hopeless(&session->game.position, best->score);
    if (!resigns || !game_over_by_resignation(session)) {
        session_play_computers_move(session, best->moves[0], notifier_for(best->score));
    }
}
