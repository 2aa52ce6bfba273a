#include "present_game.h"

#include <string.h>

bool present_game_update(struct present_game *game, const struct situation *situation)
{
    // The copy is made by bytes too, so padding cannot differ.
    if (memcmp((const char *)&game->situation, (const char *)situation, sizeof *situation) == 0) {
        return false;
    }
    memcpy(&game->situation, situation, sizeof *situation);
    game_record_update(&game->record, situation);
    if (situation->screen == SCREEN_UNKNOWN || !situation->has_game) {
        game->saved_game_declined = false; // each start offers it anew
    }
    return true;
}

bool present_game_is_fresh(const struct present_game *game)
{
    const struct chess_game *played = &game->record.played;
    return game->situation.game.length <= (game->situation.computer_plays[WHITE] ? 1 : 0) &&
           (played->plies == NULL || !chess_game_is_set_up(played));
}

bool present_game_is_over(const struct present_game *game)
{
    return situation_game_is_over(&game->situation);
}

bool present_game_is_offered_resignation(const struct present_game *game)
{
    return game->situation.topic == TOPIC_RESIGNATION && !present_game_is_over(game);
}

bool present_game_offers_saved_one(const struct present_game *game)
{
    const struct situation *situation = &game->situation;
    bool is_saved = situation->save == SAVED_AUTOMATICALLY || situation->save == SAVED_MANUALLY;
    return is_saved && !game->saved_game_declined && present_game_is_fresh(game) &&
           situation->screen != SCREEN_UNKNOWN;
}
