#include "ending.h"

static const struct result_texts open = {"", "*"};
static const struct result_texts drawn = {"1/2 : 1/2", "1/2-1/2"};
static const struct result_texts lost[COLOUR_COUNT] = {{"0 : 1", "0-1"}, {"1 : 0", "1-0"}};

// A loss has a reason for each loser; a draw has one.
static const char *const reasons[][COLOUR_COUNT] = {
    [ENDING_NONE] = {""},
    [ENDING_MATE] = {"white is mated", "black is mated"},
    [ENDING_STALEMATE] = {"stalemate"},
    [ENDING_MATERIAL] = {"material draw"},
    [ENDING_REPETITION] = {"repetition"},
    [ENDING_FIFTY_MOVES] = {"50 moves rule"},
    [ENDING_MOVE_LIMIT] = {"250 moves"},
    [ENDING_RESIGNED] = {"white resigns", "black resigns"},
    [ENDING_LOST_ON_TIME] = {"white lost on time", "black lost on time"},
    [ENDING_DRAWN_ON_TIME] = {"draw on time"},
};

enum ending ending_by_moves(const struct game *game)
{
    enum ending ending = rules_ending(&game->position, game_occurrences(game, &game->position));
    if (ending != ENDING_NONE) {
        return ending;
    }
    return game_move_number(game, game->ply) > GAME_MAX_MOVES ? ENDING_MOVE_LIMIT : ENDING_NONE;
}

enum ending ending_on_time(const struct game *game)
{
    bitboard others = game->position.by_colour[colour_other(position_side(&game->position))];
    return bitboard_has_several(others) ? ENDING_LOST_ON_TIME : ENDING_DRAWN_ON_TIME;
}

static bool is_loss(enum ending ending)
{
    return ending == ENDING_MATE || ending == ENDING_RESIGNED || ending == ENDING_LOST_ON_TIME;
}

const char *ending_reason(enum ending ending, enum colour mover)
{
    return reasons[ending][is_loss(ending) ? mover : WHITE];
}

const struct result_texts *ending_result(enum ending ending, enum colour mover)
{
    if (ending == ENDING_NONE) {
        return &open;
    }
    return is_loss(ending) ? &lost[mover] : &drawn;
}
