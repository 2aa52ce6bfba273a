#include "game_clock.h"

#define MS_PER_SECOND 1000U
#define MS_PER_MINUTE (60 * MS_PER_SECOND)

// Where this turn's time stops, since that is all that the display has room for.
#define LONGEST_TURN_MS (100 * 60 * MS_PER_MINUTE - 1)

#define CONTROLS 2

static const int32_t control_moves[CONTROLS] = {40, 60};

// For each value of the tournament setting, the minutes added on completing those moves.
static const uint8_t added_minutes[][CONTROLS] = {{30, 0}, {30, 0}, {60, 0}, {60, 30}};

static uint32_t added_at_control_ms(const struct game *game, int32_t control)
{
    if (settings_mode(&game->settings) != MODE_TOURNAMENT) {
        return 0;
    }
    return added_minutes[game->settings.values[SETTING_TOURNAMENT]][control] * MS_PER_MINUTE;
}

static uint32_t added_after_ms(const struct game *game, int32_t ply)
{
    for (int32_t control = 0; control < CONTROLS; control++) {
        if (game_move_number(game, ply) == control_moves[control]) {
            return added_at_control_ms(game, control);
        }
    }
    return 0;
}

static uint32_t start_clock_ms(const struct game *game, enum colour colour)
{
    const struct settings *settings = &game->settings;
    if (!settings_have_clocks(settings)) {
        return 0;
    }
    uint32_t seconds = settings_amount(settings, settings_details(settings));
    if (settings_mode(settings) == MODE_GAME_IN && !game_is_computers(game, colour)) {
        seconds *= settings_amount(settings, SETTING_PLAYER_FACTOR);
    }
    return seconds * MS_PER_SECOND;
}

// What the mover of this ply had left after their previous move.
static uint32_t banked_ms(const struct game *game, int32_t ply)
{
    return ply >= 2 ? game->plies[ply - 2].clock_ms : game->start_clock_ms[game_mover(game, ply)];
}

// White's first move takes no time, and so earns none.
static uint8_t credit_seconds(const struct game *game, int32_t ply)
{
    const struct settings *settings = &game->settings;
    if (!settings_have_clocks(settings) || game_is_first_move(game, ply)) {
        return 0;
    }
    uint32_t credit = settings_amount(settings, SETTING_FISCHER_DELAY);
    if (!game_is_computers(game, game_mover(game, ply))) {
        credit += settings_amount(settings, SETTING_PLAYER_BONUS);
    }
    return (uint8_t)credit;
}

static uint32_t allowance_ms(const struct game *game, int32_t ply)
{
    return banked_ms(game, ply) + game->credits[ply] * MS_PER_SECOND;
}

bool game_clock_may_be_set(const struct game *game)
{
    return !game->edited && game->ply <= 1;
}

void game_clock_set_up(struct game *game)
{
    game->start_clock_ms[WHITE] = start_clock_ms(game, WHITE);
    game->start_clock_ms[BLACK] = start_clock_ms(game, BLACK);
    for (int32_t ply = 0; ply <= game->length; ply++) {
        game->credits[ply] = credit_seconds(game, ply);
    }
    for (int32_t ply = 0; ply < game->length; ply++) {
        game->plies[ply].clock_ms = allowance_ms(game, ply) + added_after_ms(game, ply);
    }
    game_clock_begin_turn(game);
}

void game_clock_credit_turn(struct game *game)
{
    game->credits[game->ply] = credit_seconds(game, game->ply);
    game_clock_begin_turn(game);
}

void game_clock_begin_turn(struct game *game)
{
    game->turn_allowance_ms = allowance_ms(game, game->ply);
    game->turn_elapsed_ms = 0;
}

void game_clock_tick(struct game *game, uint32_t passed_ms)
{
    if (!game_is_first_move(game, game->ply)) {
        uint32_t elapsed = game->turn_elapsed_ms + passed_ms;
        game->turn_elapsed_ms = elapsed < LONGEST_TURN_MS ? elapsed : LONGEST_TURN_MS;
    }
}

uint32_t game_clock_remaining_ms(const struct game *game, enum colour colour)
{
    if (colour != position_side(&game->position)) {
        return banked_ms(game, game->ply + 1);
    }
    bool overrun = game->turn_elapsed_ms > game->turn_allowance_ms;
    return overrun ? 0 : game->turn_allowance_ms - game->turn_elapsed_ms;
}

uint32_t game_clock_after_move(const struct game *game)
{
    return game_clock_remaining_ms(game, position_side(&game->position)) +
           added_after_ms(game, game->ply);
}

uint32_t game_clock_seconds(uint32_t remaining_ms)
{
    return (remaining_ms + MS_PER_SECOND - 1) / MS_PER_SECOND;
}

int32_t game_clock_moves_to_go(const struct game *game)
{
    int32_t move = game_move_number(game, game->ply);
    for (int32_t control = 0; control < CONTROLS; control++) {
        if (move <= control_moves[control] && added_at_control_ms(game, control) > 0) {
            return control_moves[control] - move + 1;
        }
    }
    return 0;
}

bool game_clock_has_run_out(const struct game *game)
{
    return settings_have_clocks(&game->settings) &&
           game_clock_remaining_ms(game, position_side(&game->position)) == 0;
}
