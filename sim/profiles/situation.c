#include "situation.h"

#include "profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool situation_game_is_over(const struct situation *situation)
{
    return situation->has_game && situation->reason[0] != '\0';
}

const char *situation_setting(const struct situation *situation, const char *name)
{
    return named_settings_get(&situation->settings, name);
}

// --- Preferences

const struct preference_values *situation_values(const struct situation *situation,
                                                 enum preference preference)
{
    return &situation->profile->preferences[preference];
}

static const char *time_mode(const struct situation *situation)
{
    return situation_setting(situation, situation->profile->mode_option);
}

int situation_choice(const struct situation *situation, enum preference preference)
{
    const struct preference_values *offer = situation_values(situation, preference);
    if (offer->mode != NULL && strcmp(time_mode(situation), offer->mode) != 0) {
        return -1;
    }
    int index = offer->count - 1;
    while (index >= 0 &&
           strcmp(offer->values[index].word, situation_setting(situation, offer->option)) != 0) {
        index--;
    }
    return index;
}

int situation_rating(const struct situation *situation)
{
    const struct preference_values *ratings = situation_values(situation, PREFERENCE_RATING);
    int index = situation_choice(situation, PREFERENCE_RATING);
    return index < 0 ? 0 : (int)strtol(ratings->values[index].word, NULL, 10);
}

// --- For profiles

void situation_clear(struct situation *situation, const struct profile *profile)
{
    *situation = (struct situation){.profile = profile, .result = "*"};
    position_set_initial(&situation->game.start);
    situation->game.position = situation->game.start;
}

void situation_keep_text(char field[SITUATION_TEXT_SIZE], const char *text)
{
    snprintf(field, SITUATION_TEXT_SIZE, "%.*s", SITUATION_TEXT_SIZE - 1, text);
}

// The count if there is none of that name.
static int find_setting(const struct named_settings *settings, const char *name)
{
    int index = 0;
    while (index < settings->count && strcmp(settings->items[index].name, name) != 0) {
        index++;
    }
    return index;
}

void named_settings_put(struct named_settings *settings, const char *name, const char *value)
{
    int index = find_setting(settings, name);
    if (index < SITUATION_MAX_SETTINGS) {
        situation_keep_text(settings->items[index].name, name);
        situation_keep_text(settings->items[index].value, value);
        settings->count += index == settings->count;
    }
}

const char *named_settings_get(const struct named_settings *settings, const char *name)
{
    int index = find_setting(settings, name);
    return index < settings->count ? settings->items[index].value : "";
}

void situation_keep_game(struct situation *situation, const struct followed_game *game)
{
    situation->has_game = game != NULL;
    situation->fen[0] = '\0';
    situation_keep_text(situation->result, "*");
    situation_keep_text(situation->reason, "");
    if (game != NULL) {
        situation->game = *game;
        fen_write(&game->position, situation->fen);
    }
}

void followed_game_start(struct followed_game *game, const struct position *start)
{
    game->start = *start;
    game->position = *start;
    game->length = 0;
    game->ply = 0;
}

void followed_game_seek(struct followed_game *game, int ply)
{
    if (ply < game->ply) {
        game->position = game->start;
        game->ply = 0;
    }
    while (game->ply < ply) {
        position_play(&game->position, game->moves[game->ply++]);
    }
}

bool followed_game_play(struct followed_game *game, chess_move move)
{
    if (game->ply == SITUATION_MAX_PLIES) {
        return false;
    }
    game->moves[game->ply] = move;
    game->length = game->ply + 1;
    followed_game_seek(game, game->length);
    return true;
}
