#include "save.h"

#include "game_clock.h"
#include "move_index.h"

#include <stddef.h>
#include <string.h>

#define SETTINGS_BYTES 20
#define PLY_BYTES 3
#define MS_PER_SECOND 1000U

// Version 1.
enum {
    AT_KIND = BACKUP_FRAME_BYTES,
    AT_STORED_SETTINGS = 12,
    AT_GAME = 32,
    AT_GAME_SETTINGS = AT_GAME,
    AT_FLAGS = 52,
    AT_COMPUTER = 53,
    AT_NOTIFIER = 54,
    AT_SQUARES = 55,
    AT_SIDE = 87,
    AT_CASTLING = 88,
    AT_EN_PASSANT = 89,
    AT_WHITE_START_CLOCK = 90,
    AT_BLACK_START_CLOCK = 92,
    AT_REMAINING = 94,
    AT_ELAPSED = 96,
    AT_PLY = 98,
    AT_LENGTH = 100,
    AT_PLIES = 102,
};

#define FLAG_EDITED 0x1
#define FLAG_RESIGNATION_DECLINED 0x2

_Static_assert(SETTING_COUNT <= SETTINGS_BYTES, "the settings fit");
_Static_assert(AT_PLIES + GAME_MAX_PLIES * PLY_BYTES <= BACKUP_COPY_MAX_BYTES, "any game fits");
_Static_assert(WHITE_PAWN == 1 && WHITE_KING == 6 && BLACK_PAWN == 9 && NO_SQUARE == 64 &&
                   CASTLING_BLACK_QUEENSIDE == 8,
               "the format uses these codes");

// --- Fields

static void get_settings(const uint8_t *bytes, struct settings *settings)
{
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        const struct setting_info *info = &setting_infos[setting];
        settings->values[setting] = bytes[setting] < info->count ? bytes[setting] : info->factory;
    }
}

// The spare bytes are out of any range, so a later setting starts with its factory value.
static void put_settings(uint8_t *bytes, const struct settings *settings)
{
    memset(bytes, UINT8_MAX, SETTINGS_BYTES);
    memcpy(bytes, settings->values, SETTING_COUNT);
}

static uint32_t get_time_ms(const uint8_t *bytes)
{
    return backup_read_16(bytes) * MS_PER_SECOND;
}

static void put_seconds(uint8_t *bytes, uint32_t seconds)
{
    backup_write_16(bytes, seconds < UINT16_MAX ? seconds : UINT16_MAX);
}

static void put_clock(uint8_t *bytes, uint32_t remaining_ms)
{
    put_seconds(bytes, game_clock_seconds(remaining_ms));
}

static bool get_start(const uint8_t *copy, struct position *start)
{
    position_clear(start);
    for (int32_t square = 0; square < SQUARE_COUNT; square++) {
        enum piece piece = copy[AT_SQUARES + square / 2] >> (square % 2 * 4) & 0xF;
        enum piece_type type = piece_type_of(piece);
        if (piece != NO_PIECE && (type < PAWN || type > KING)) {
            return false;
        }
        position_put(start, square, piece);
    }
    position_set_side(start, copy[AT_SIDE] == 0 ? WHITE : BLACK);
    position_set_castling(start, copy[AT_CASTLING]);
    if (rules_validate(start) != NULL) {
        return false;
    }
    return copy[AT_EN_PASSANT] >= NO_SQUARE || position_set_en_passant(start, copy[AT_EN_PASSANT]);
}

static void put_start(uint8_t *copy, const struct position *start)
{
    for (int32_t square = 0; square < SQUARE_COUNT; square += 2) {
        copy[AT_SQUARES + square / 2] =
            (uint8_t)(start->squares[square] | start->squares[square + 1] << 4);
    }
    copy[AT_SIDE] = start->side;
    copy[AT_CASTLING] = start->castling;
    copy[AT_EN_PASSANT] = start->en_passant;
}

// --- The game

static bool moves_are_legal(const uint8_t *copy, struct position position, uint32_t length)
{
    for (uint32_t ply = 0; ply < length; ply++) {
        chess_move move = move_at_index(&position, copy[AT_PLIES + ply * PLY_BYTES]);
        if (move == NO_MOVE) {
            return false;
        }
        position_play(&position, move);
    }
    return true;
}

static bool holds_a_whole_game(const uint8_t *copy, struct position *start)
{
    uint32_t length = backup_read_16(copy + AT_LENGTH);
    return length <= GAME_MAX_PLIES && backup_copy_length(copy) == AT_PLIES + length * PLY_BYTES &&
           backup_read_16(copy + AT_PLY) <= length && copy[AT_COMPUTER] <= COMPUTER_BLACK &&
           copy[AT_NOTIFIER] < NOTIFIER_COUNT && get_start(copy, start) &&
           moves_are_legal(copy, *start, length);
}

static void get_plies(const uint8_t *copy, struct game *game)
{
    for (uint32_t ply = 0; ply < backup_read_16(copy + AT_LENGTH); ply++) {
        const uint8_t *bytes = copy + AT_PLIES + ply * PLY_BYTES;
        game_play(game, move_at_index(&game->position, bytes[0]), NOTIFIER_NONE);
        game->plies[ply].clock_ms = get_time_ms(bytes + 1);
    }
    game_seek(game, (int32_t)backup_read_16(copy + AT_PLY));
    game_set_notifier(game, copy[AT_NOTIFIER]);
}

enum save_kind save_get_game(const uint8_t *copy, struct game *game)
{
    enum save_kind kind = save_get_kind(copy);
    struct position start;
    if (kind == SAVE_NONE) {
        return kind;
    }
    if (kind == SAVE_DAMAGED || !holds_a_whole_game(copy, &start)) {
        return SAVE_DAMAGED;
    }
    get_settings(copy + AT_GAME_SETTINGS, &game->settings);
    game_start(game, &start, copy[AT_COMPUTER]);
    game->edited = (copy[AT_FLAGS] & FLAG_EDITED) != 0;
    game->resignation_declined = (copy[AT_FLAGS] & FLAG_RESIGNATION_DECLINED) != 0;
    game_clock_set_up(game);
    game->start_clock_ms[WHITE] = get_time_ms(copy + AT_WHITE_START_CLOCK);
    game->start_clock_ms[BLACK] = get_time_ms(copy + AT_BLACK_START_CLOCK);
    get_plies(copy, game);
    game->turn_elapsed_ms = get_time_ms(copy + AT_ELAPSED);
    game->turn_allowance_ms = get_time_ms(copy + AT_REMAINING) + game->turn_elapsed_ms;
    return kind;
}

void save_put_game(uint8_t *copy, const struct game *game, enum save_kind kind)
{
    copy[AT_KIND] = (uint8_t)kind;
    put_settings(copy + AT_GAME_SETTINGS, &game->settings);
    copy[AT_FLAGS] = (uint8_t)((game->edited ? FLAG_EDITED : 0) |
                               (game->resignation_declined ? FLAG_RESIGNATION_DECLINED : 0));
    copy[AT_COMPUTER] = (uint8_t)game->computer;
    copy[AT_NOTIFIER] = (uint8_t)game_notifier(game);
    put_start(copy, &game->start);
    put_clock(copy + AT_WHITE_START_CLOCK, game->start_clock_ms[WHITE]);
    put_clock(copy + AT_BLACK_START_CLOCK, game->start_clock_ms[BLACK]);
    put_clock(copy + AT_REMAINING, game_clock_remaining_ms(game, position_side(&game->position)));
    put_seconds(copy + AT_ELAPSED, game->turn_elapsed_ms / MS_PER_SECOND);
    backup_write_16(copy + AT_PLY, game->ply);
    backup_write_16(copy + AT_LENGTH, game->length);
    for (int32_t ply = 0; ply < game->length; ply++) {
        uint8_t *bytes = copy + AT_PLIES + ply * PLY_BYTES;
        bytes[0] = game->plies[ply].index;
        put_clock(bytes + 1, game->plies[ply].clock_ms);
    }
    backup_copy_set_length(copy, AT_PLIES + game->length * PLY_BYTES);
}

void save_put_no_game(uint8_t *copy)
{
    copy[AT_KIND] = SAVE_NONE;
    backup_copy_set_length(copy, AT_GAME);
}

enum save_kind save_get_kind(const uint8_t *copy)
{
    return copy[AT_KIND] < SAVE_DAMAGED ? copy[AT_KIND] : SAVE_DAMAGED;
}

// --- The settings

void save_get_settings(const uint8_t *copy, struct settings *settings)
{
    get_settings(copy + AT_STORED_SETTINGS, settings);
}

void save_put_settings(uint8_t *copy, const struct settings *settings)
{
    put_settings(copy + AT_STORED_SETTINGS, settings);
}

void save_put_game_setting(uint8_t *copy, enum setting setting, uint8_t value)
{
    copy[AT_GAME_SETTINGS + setting] = value;
}
