#include "game_state.h"

#include <string.h>

void game_state_start(struct game_state *game_state, const struct position *position)
{
    *game_state = (struct game_state){.position = *position, .capture_square = NO_SQUARE};
}

void game_state_play(struct game_state *game_state, chess_move move)
{
    uint64_t *keys = game_state->earlier_keys;
    if (game_state->earlier_count == GAME_STATE_HISTORY_LIMIT) {
        game_state->earlier_count--;
        memmove(keys, keys + 1, game_state->earlier_count * sizeof *keys);
    }
    keys[game_state->earlier_count++] = game_state->position.key;
    game_state->capture_square =
        position_is_capture(&game_state->position, move) ? move_to(move) : NO_SQUARE;
    position_play(&game_state->position, move);
    if (game_state->position.halfmove_clock == 0) {
        game_state->earlier_count = 0;
    }
}

void game_state_from_game(struct game_state *game_state, const struct chess_game *game, size_t ply)
{
    game_state_start(game_state, &game->plies[0].position);
    for (size_t i = 1; i <= ply; i++) {
        game_state_play(game_state, game->plies[i].move);
    }
}

bool game_state_equals(const struct game_state *a, const struct game_state *b)
{
    return a->position.key == b->position.key &&
           a->position.halfmove_clock == b->position.halfmove_clock &&
           a->position.move_number == b->position.move_number &&
           a->capture_square == b->capture_square && a->earlier_count == b->earlier_count &&
           memcmp(a->earlier_keys, b->earlier_keys, a->earlier_count * sizeof(uint64_t)) == 0;
}

int game_state_repetitions(const struct game_state *game_state)
{
    int times = 0;
    for (size_t i = 0; i < game_state->earlier_count; i++) {
        times += game_state->earlier_keys[i] == game_state->position.key;
    }
    return times;
}

enum ending game_state_ending(const struct game_state *game_state)
{
    return rules_ending(&game_state->position, game_state_repetitions(game_state) + 1);
}

struct engine_request game_state_request(const struct game_state *game_state)
{
    return (struct engine_request){
        .position = &game_state->position,
        .earlier_keys = game_state->earlier_keys,
        .earlier_count = game_state->earlier_count,
    };
}
