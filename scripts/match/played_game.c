#include "played_game.h"

enum played_result played_game_result(const struct game_state *game)
{
    enum ending ending = game_state_ending(game);
    if (ending == ENDING_MATE) {
        return game->position.side == WHITE ? PLAYED_BLACK_WON : PLAYED_WHITE_WON;
    }
    return ending == ENDING_NONE ? PLAYED_OPEN : PLAYED_DRAWN;
}
