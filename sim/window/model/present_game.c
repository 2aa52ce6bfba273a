#include "present_game.h"

#include "chess_words.h"
#include "player_tags.h"

#include <stdio.h>
#include <string.h>

const struct situation *present_game_judge(struct present_game *game, const struct device *device,
                                           struct situation *room)
{
    const struct situation *situation = situation_of(device);
    game->is_resigned = game->is_resigned && situation->has_game &&
                        situation->screen != SCREEN_GAME && situation->screen != SCREEN_THINKING &&
                        strcmp(situation->fen, game->situation.fen) == 0;
    if (!game->is_resigned) {
        return situation;
    }
    enum colour loser = position_side(&situation->game.position);
    memcpy(room, situation, sizeof *room);
    room->game.length = room->game.ply; // the result is that of the moves on the board
    situation_keep_text(room->result, loser == WHITE ? "0-1" : "1-0");
    snprintf(room->reason, sizeof room->reason, "%s resigns", words_colour(loser));
    return room;
}

void present_game_rename(struct present_game *game, const char *player)
{
    if (game->situation.has_game) {
        player_tags_set(&game->record.played, &game->situation, player);
    }
}

bool present_game_update(struct present_game *game, const struct device *device, const char *player)
{
    struct situation room;
    const struct situation *situation = present_game_judge(game, device, &room);
    clocks_follow(&game->clocks, device);
    // The copy is made by bytes too, so padding cannot differ.
    if (memcmp((const char *)&game->situation, (const char *)situation, sizeof *situation) == 0) {
        return false;
    }
    memcpy(&game->situation, situation, sizeof *situation);
    game_record_update(&game->record, situation);
    present_game_rename(game, player);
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
