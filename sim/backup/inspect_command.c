#include "inspect_command.h"

#include "allocation.h"
#include "backup_format.h"
#include "ending.h"
#include "exit_status.h"
#include "game_clock.h"
#include "game_tags.h"
#include "options.h"
#include "pgn_write.h"
#include "saved_state.h"

#include <stdio.h>
#include <stdlib.h>

// With `others`, only those that differ from them.
static void print_settings(const struct settings *settings, const struct settings *others)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (others == NULL || others->values[setting] != settings->values[setting]) {
            printf("  %-15s%s%s\n", setting_infos[setting].name, settings_text(settings, setting),
                   others != NULL ? " (in this game only)" : "");
        }
    }
}

static void print_clock(const struct game *game, enum colour colour, const char *label)
{
    uint32_t seconds = game_clock_seconds(game_clock_remaining_ms(game, colour));
    printf("  %-15s%u:%02u:%02u\n", label, seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static void print_pgn(const struct game *game)
{
    chess_move moves[GAME_MAX_PLIES];
    for (int32_t ply = 0; ply < game->ply; ply++) {
        moves[ply] = game->plies[ply].played.move;
    }
    struct chess_game record;
    chess_game_from_moves(&record, &game->start, moves, (size_t)game->ply, CHESS_UNFINISHED);
    const struct result_texts *result =
        ending_result(ending_on_the_board(game), position_side(&game->position));
    const bool computer_plays[COLOUR_COUNT] = {
        [WHITE] = game_is_computers(game, WHITE), [BLACK] = game_is_computers(game, BLACK)};
    game_tags_set(&record, computer_plays, result->pgn);
    struct text_buffer pgn = {0};
    pgn_write(&record, &pgn);
    printf("\n%s", pgn.bytes);
    text_free(&pgn);
    chess_game_free(&record);
}

static void print_game(const struct saved_state *state)
{
    const struct game *game = &state->game;
    char fen[FEN_SIZE];
    fen_write(&game->position, fen);
    printf("Saved game (%s):\n",
           state->kind == SAVE_MANUAL ? "saved manually, so auto-save is off" : "auto-save");
    printf("  %-15s%d played, %d to redo\n", "plies", game->ply, game->length - game->ply);
    printf("  %-15s%s\n", "position", fen);
    if (settings_have_clocks(&game->settings)) {
        print_clock(game, WHITE, "white's clock");
        print_clock(game, BLACK, "black's clock");
    }
    print_settings(&game->settings, &state->settings);
    print_pgn(game);
}

static int print_contents(const struct backup_contents *contents)
{
    if (backup_bytes_uses_registers(contents)) {
        puts(
            "The clock's registers are in use, so another firmware wrote this, in its own layout.");
    }
    struct saved_state *state = allocate_zeroed(1, sizeof *state);
    saved_state_read(contents, state);
    puts(state->has_settings ? "Stored settings:" : "No stored settings, so the factory's apply:");
    print_settings(&state->settings, NULL);
    putchar('\n');
    enum save_kind kind = state->kind;
    if (kind == SAVE_NONE || kind == SAVE_DAMAGED) {
        puts(kind == SAVE_NONE ? "There is no saved game." : "The save is damaged.");
    } else {
        print_game(state);
    }
    free(state);
    return kind == SAVE_DAMAGED ? STATUS_CHECK_FAILED : STATUS_PASSED;
}

int inspect_command(int argc, char **argv)
{
    const struct command_usage usage = {
        .name = "inspect",
        .operands = "BACKUP",
        .summary = "Prints the settings and the saved game of a backup file, the game as PGN.\n"
                   "The window's own file is ~/.local/share/ct800-sim/backup.ct800.",
        .fewest_operands = 1,
        .most_operands = 1,
    };
    struct word_list operands;
    int status;
    if (!options_parse(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    struct backup_contents contents;
    struct problem problem;
    enum backup_verdict verdict = backup_format_read(operands.words[0], &contents, &problem);
    free(operands.words);
    if (verdict != BACKUP_FILE_SOUND) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    return print_contents(&contents);
}
