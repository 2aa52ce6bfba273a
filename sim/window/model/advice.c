#include "advice.h"

#include <string.h>

#define QUICK_NODES 30000

void advice_free(struct advice *advice)
{
    analysis_worker_stop(advice->hints.worker);
    analysis_worker_stop(advice->about_topic.worker);
    *advice = (struct advice){0};
}

static void withdraw(struct consultation *consultation)
{
    if (consultation->asked) {
        analysis_worker_cancel(consultation->worker);
    }
    consultation->asked = false;
    consultation->answered = false;
    consultation->settled = false;
}

void advice_keep_tries(struct advice *advice, size_t count)
{
    advice->enquired = NO_MOVE;
    advice->try_count = count;
    advice->next_is_alternative = false;
    withdraw(&advice->about_topic);
}

void advice_toggle(struct advice *advice, enum analysis_function function)
{
    if (function == ANALYSIS_TERRITORY) {
        advice->territory = (advice->territory + 1) % TERRITORY_STYLE_COUNT;
    } else if (function == ANALYSIS_HINTS) {
        advice->hints_on = !advice->hints_on;
    } else {
        advice->has_topic = !advice_is_on(advice, function);
        advice->topic = function;
        advice_keep_tries(advice, 0);
    }
}

void advice_keep_only_hints(struct advice *advice)
{
    advice->territory = TERRITORY_OFF;
    advice->has_topic = false;
    advice_keep_tries(advice, 0);
}

bool advice_is_on(const struct advice *advice, enum analysis_function function)
{
    if (function == ANALYSIS_TERRITORY) {
        return advice->territory != TERRITORY_OFF;
    }
    return function == ANALYSIS_HINTS ? advice->hints_on
                                      : advice->has_topic && advice->topic == function;
}

static bool ask(const struct advice *advice, struct consultation *consultation,
                enum analysis_function function, struct problem *problem)
{
    if (consultation->worker == NULL) {
        consultation->worker = analysis_worker_start(NULL, NULL, problem);
    }
    if (consultation->worker == NULL) {
        return false;
    }
    consultation->request = (struct analysis_request){
        .function = function,
        .game_state = advice->game_state,
        .effort = {.nodes = QUICK_NODES},
        .enquired = advice->enquired,
        .try_count = advice->try_count,
    };
    if (function == ANALYSIS_ENQUIRE && advice->enquired == NO_MOVE && advice->played != NO_MOVE) {
        consultation->request.game_state = advice->before_it;
        consultation->request.enquired = advice->played;
    }
    memcpy(consultation->request.tries, advice->tries, sizeof advice->tries);
    analysis_worker_submit(consultation->worker, &consultation->request);
    consultation->asked = true;
    return true;
}

static void take_answer(struct consultation *consultation)
{
    if (consultation->settled ||
        !analysis_worker_poll(consultation->worker, &consultation->result)) {
        return;
    }
    consultation->settled = consultation->answered;
    consultation->answered = true;
    if (!consultation->settled) {
        consultation->request.effort = (struct effort){0};
        analysis_worker_submit(consultation->worker, &consultation->request);
    }
}

static bool consult(const struct advice *advice, struct consultation *consultation, bool wanted,
                    enum analysis_function function, struct problem *problem)
{
    if (!wanted) {
        withdraw(consultation);
    } else if (consultation->asked) {
        take_answer(consultation);
    } else {
        return ask(advice, consultation, function, problem);
    }
    return true;
}

static void follow_game(struct advice *advice, const struct chess_game *game, size_t ply)
{
    struct game_state game_state;
    game_state_from_game(&game_state, game, ply);
    if (!game_state_equals(&game_state, &advice->game_state) ||
        game->plies[ply].move != advice->played) {
        advice->game_state = game_state;
        advice->played = game->plies[ply].move;
        game_state_from_game(&advice->before_it, game, ply > 0 ? ply - 1 : 0);
        advice_keep_tries(advice, 0);
        withdraw(&advice->hints);
    }
}

bool advice_update(struct advice *advice, const struct chess_game *game, size_t ply,
                   bool wants_hints, struct problem *problem)
{
    bool exists = game != NULL;
    if (exists) {
        follow_game(advice, game, ply);
    }
    if (consult(advice, &advice->hints, exists && wants_hints && advice->hints_on, ANALYSIS_HINTS,
                problem) &&
        consult(advice, &advice->about_topic, exists && advice->has_topic, advice->topic,
                problem)) {
        return true;
    }
    advice_free(advice);
    return false;
}

bool advice_is_working(const struct advice *advice)
{
    return (advice->hints.asked && !advice->hints.settled) ||
           (advice->about_topic.asked && !advice->about_topic.settled);
}

bool advice_takes_moves(const struct advice *advice)
{
    return advice_is_on(advice, ANALYSIS_ENQUIRE) || advice_is_on(advice, ANALYSIS_WHAT_IF);
}

void advice_apply_trial(const struct advice *advice, struct position *position,
                        chess_move *last_move)
{
    if (advice_takes_moves(advice)) {
        *position = advice->game_state.position;
    }
    for (size_t i = 0; i < advice->try_count && !advice->next_is_alternative; i++) {
        if (!advice->tries[i].continues) {
            *position = advice->game_state.position;
        }
        *last_move = advice->tries[i].move;
        position_play(position, *last_move);
    }
}

bool advice_try_move(struct advice *advice, chess_move move)
{
    size_t count = advice->try_count;
    if (advice->topic == ANALYSIS_ENQUIRE) {
        advice_keep_tries(advice, 0);
        advice->enquired = move;
    } else if (count < ANALYSIS_TRY_LIMIT) {
        advice->tries[count] = (struct tried_move){move, count > 0 && !advice->next_is_alternative};
        advice_keep_tries(advice, count + 1);
    }
    return count < ANALYSIS_TRY_LIMIT;
}
