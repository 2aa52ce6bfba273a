#include "played_game.h"

#include <string.h>

void played_game_start(struct played_game *game, const struct position *position)
{
    game->position = *position;
    game->key_count = 0;
}

void played_game_play(struct played_game *game, chess_move move)
{
    if (game->key_count == PLAYED_GAME_KEYS) {
        game->key_count--;
        memmove(game->keys, game->keys + 1, game->key_count * sizeof(game->keys[0]));
    }
    game->keys[game->key_count++] = game->position.key;
    position_play(&game->position, move);
}

static bool is_third_repetition(const struct played_game *game)
{
    int earlier = 0;
    for (size_t i = 0; i < game->key_count; i++) {
        earlier += game->keys[i] == game->position.key;
    }
    return earlier >= 2;
}

enum played_result played_game_result(const struct played_game *game)
{
    const struct position *position = &game->position;
    if (rules_is_checkmate(position)) {
        return position->side == WHITE ? PLAYED_BLACK_WON : PLAYED_WHITE_WON;
    }
    bool drawn = rules_is_stalemate(position) || rules_is_insufficient_material(position) ||
                 position->halfmove_clock >= PLAYED_GAME_KEYS || is_third_repetition(game);
    return drawn ? PLAYED_DRAWN : PLAYED_OPEN;
}

struct engine_request played_game_request(const struct played_game *game)
{
    return (struct engine_request){
        .position = &game->position,
        .earlier_keys = game->keys,
        .earlier_count = game->key_count,
    };
}
