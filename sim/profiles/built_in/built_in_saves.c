// What a backup RAM holds, as our firmware's own decoder reads it.

#include "built_in.h"

#include "allocation.h"
#include "ending.h"
#include "game_clock.h"
#include "game_tags.h"
#include "pgn_write.h"
#include "save.h"

#include <stdlib.h>

struct saved_state {
    bool has_settings; // or else `settings` are the factory's
    struct settings settings;
    enum save_kind kind;
    struct game game; // for SAVE_AUTOMATIC and SAVE_MANUAL
};

// The caller frees it.
static struct saved_state *read_state(const struct backup_contents *contents)
{
    struct saved_state *state = allocate_zeroed(1, sizeof *state);
    uint32_t offset;
    enum backup_state copies = backup_copy_find(contents->bytes, &offset);
    state->has_settings = copies == BACKUP_SOUND;
    if (state->has_settings) {
        save_get_settings(contents->bytes + offset, &state->settings);
        state->kind = save_get_game(contents->bytes + offset, &state->game);
    } else {
        settings_reset(&state->settings);
        state->kind = copies == BACKUP_DAMAGED ? SAVE_DAMAGED : SAVE_NONE;
    }
    return state;
}

bool built_in_save_is_damaged(const struct backup_contents *contents)
{
    struct saved_state *state = read_state(contents);
    bool is_damaged = state->kind == SAVE_DAMAGED;
    free(state);
    return is_damaged;
}

// --- For a person

// With `others`, only those that differ from them.
static void append_settings(struct text_buffer *text, const struct settings *settings,
                            const struct settings *others)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (others == NULL || others->values[setting] != settings->values[setting]) {
            text_append_format(text, "  %-15s%s%s\n", setting_infos[setting].name,
                               settings_text(settings, setting),
                               others != NULL ? " (in this game only)" : "");
        }
    }
}

static void append_clock(struct text_buffer *text, const struct game *game, enum colour colour,
                         const char *label)
{
    uint32_t seconds = game_clock_seconds(game_clock_remaining_ms(game, colour));
    text_append_format(text, "  %-15s%u:%02u:%02u\n", label, seconds / 3600, seconds / 60 % 60,
                       seconds % 60);
}

static void append_pgn(struct text_buffer *text, const struct game *game)
{
    chess_move moves[GAME_MAX_PLIES];
    for (int32_t ply = 0; ply < game->ply; ply++) {
        moves[ply] = game->plies[ply].played.move;
    }
    struct chess_game record;
    chess_game_from_moves(&record, &game->start, moves, (size_t)game->ply, CHESS_UNFINISHED);
    const struct result_texts *result =
        ending_result(ending_by_moves(game), position_side(&game->position));
    const bool computer_plays[COLOUR_COUNT] = {
        [WHITE] = game_is_computers(game, WHITE), [BLACK] = game_is_computers(game, BLACK)};
    game_tags_set(&record, computer_plays, result->pgn);
    struct text_buffer pgn = {0};
    pgn_write(&record, &pgn);
    text_append_format(text, "\n%s", pgn.bytes);
    text_free(&pgn);
    chess_game_free(&record);
}

static void append_game(struct text_buffer *text, const struct saved_state *state)
{
    const struct game *game = &state->game;
    char fen[FEN_SIZE];
    fen_write(&game->position, fen);
    text_append_format(text, "Saved game (%s):\n",
                       state->kind == SAVE_MANUAL ? "saved manually, so auto-save is off"
                                                  : "auto-save");
    text_append_format(text, "  %-15s%d played, %d to redo\n", "plies", game->ply,
                       game->length - game->ply);
    text_append_format(text, "  %-15s%s\n", "position", fen);
    if (settings_have_clocks(&game->settings)) {
        append_clock(text, game, WHITE, "white's clock");
        append_clock(text, game, BLACK, "black's clock");
    }
    append_settings(text, &game->settings, &state->settings);
    append_pgn(text, game);
}

bool built_in_describe_save(const struct firmware *firmware, const struct backup_contents *contents,
                            struct text_buffer *text)
{
    (void)firmware;
    struct saved_state *state = read_state(contents);
    text_append(text, state->has_settings ? "Stored settings:\n"
                                          : "No stored settings, so the factory's apply:\n");
    append_settings(text, &state->settings, NULL);
    text_append_char(text, '\n');
    enum save_kind kind = state->kind;
    if (kind == SAVE_NONE || kind == SAVE_DAMAGED) {
        text_append(text,
                    kind == SAVE_NONE ? "There is no saved game.\n" : "The save is damaged.\n");
    } else {
        append_game(text, state);
    }
    free(state);
    return kind != SAVE_DAMAGED;
}
