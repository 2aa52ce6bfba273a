#include "game.h"

#include "game_clock.h"
#include "move_index.h"

#include <stddef.h>

void game_start(struct game *game, const struct position *edited_start, enum computer_side computer)
{
    game->computer = computer;
    game->edited = edited_start != NULL;
    game->resignation_declined = false;
    if (edited_start != NULL) {
        game->start = *edited_start;
    } else {
        position_set_initial(&game->start);
    }
    game->position = game->start;
    game->ply = 0;
    game->length = 0;
    game->keys[0] = game->start.key;
    game_clock_set_up(game);
}

void game_play(struct game *game, chess_move move, enum notifier notifier)
{
    struct game_ply *ply = &game->plies[game->ply];
    ply->clock_ms = game_clock_after_move(game);
    ply->index = move_index_of(&game->position, move);
    ply->played = played_move_make(&game->position, move);
    game->ply++;
    game->length = game->ply;
    game->keys[game->ply] = game->position.key;
    game_set_notifier(game, notifier);
    game_clock_credit_turn(game);
}

bool game_seek(struct game *game, int32_t ply)
{
    if (ply < 0 || ply > game->length) {
        return false;
    }
    // There is no room for 500 positions, and replaying is quick enough.
    if (ply < game->ply) {
        game->position = game->start;
        game->ply = 0;
    }
    while (game->ply < ply) {
        position_play(&game->position, game->plies[game->ply++].played.move);
    }
    game_clock_begin_turn(game);
    return true;
}

int32_t game_occurrences(const struct game *game, const struct position *position)
{
    int32_t count = 0;
    for (int32_t ply = 0; ply <= game->ply; ply++) {
        count += game->keys[ply] == position->key;
    }
    return count;
}

enum computer_side game_side_of(enum colour colour)
{
    return colour == WHITE ? COMPUTER_WHITE : COMPUTER_BLACK;
}

bool game_has_computer(const struct game *game)
{
    enum mode mode = settings_mode(&game->settings);
    return game->computer != COMPUTER_NONE && mode != MODE_ANALYSIS && mode != MODE_MATE_IN;
}

bool game_is_computers(const struct game *game, enum colour colour)
{
    return game_has_computer(game) && game->computer == game_side_of(colour);
}

bool game_is_computers_turn(const struct game *game)
{
    return game_is_computers(game, position_side(&game->position));
}

bool game_is_first_move(const struct game *game, int32_t ply)
{
    return ply == 0 && !game->edited;
}

// Between White's view and the computer's, either way.
static enum notifier change_view(const struct game *game, enum notifier notifier)
{
    static const uint8_t opposites[NOTIFIER_COUNT] = {
        [NOTIFIER_BOOK] = NOTIFIER_BOOK,      [NOTIFIER_BETTER] = NOTIFIER_WORSE,
        [NOTIFIER_WINNING] = NOTIFIER_LOSING, [NOTIFIER_MATING] = NOTIFIER_MATED,
        [NOTIFIER_WORSE] = NOTIFIER_BETTER,   [NOTIFIER_LOSING] = NOTIFIER_WINNING,
        [NOTIFIER_MATED] = NOTIFIER_MATING,
    };
    return game->computer == COMPUTER_BLACK ? opposites[notifier] : notifier;
}

enum notifier game_notifier(const struct game *game)
{
    bool shown = game->ply > 0 && game_has_computer(game);
    return shown ? change_view(game, game->plies[game->ply - 1].notifier) : NOTIFIER_NONE;
}

void game_set_notifier(struct game *game, enum notifier notifier)
{
    if (game->ply > 0) {
        game->plies[game->ply - 1].notifier = (uint8_t)change_view(game, notifier);
    }
}

enum colour game_mover(const struct game *game, int32_t ply)
{
    return (game->start.side + ply) % 2 == 0 ? WHITE : BLACK;
}

int32_t game_move_number(const struct game *game, int32_t ply)
{
    return 1 + (game->start.side + ply) / 2;
}
