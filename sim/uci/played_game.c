#include "played_game.h"

enum played_result played_game_result(const struct subject *game)
{
    enum subject_ending ending = subject_ending(game);
    if (ending == SUBJECT_CHECKMATE) {
        return game->position.side == WHITE ? PLAYED_BLACK_WON : PLAYED_WHITE_WON;
    }
    return ending == SUBJECT_IN_PLAY ? PLAYED_OPEN : PLAYED_DRAWN;
}

struct engine_request played_game_request(const struct subject *game)
{
    return (struct engine_request){
        .position = &game->position,
        .earlier_keys = game->earlier_keys,
        .earlier_count = game->earlier_count,
    };
}
