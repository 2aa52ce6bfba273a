#include "announce.h"

#include "hal.h"
#include "line.h"

#include <string.h>

#define NOT_TOLD UINT8_MAX

static const char *const screen_words[] = {
    "busy", "game", "thinking", "dialogue", "menu", "option", "viewer", "editor", "halted",
};

static const char *const save_words[] = {"none", "auto", "manual", "damaged"};

static void send(const char *text)
{
    for (; *text != '\0'; text++) {
        hal_serial_write(text, 1);
    }
}

// `word first`, then the separator and `second` unless that is empty.
static void send_line(const char *word, const char *first, const char *separator,
                      const char *second)
{
    send(word);
    send(" ");
    send(first);
    if (second[0] != '\0') {
        send(separator);
        send(second);
    }
    send("\n");
}

static void send_fact(const char *word, const char *value)
{
    send_line(word, value, "", "");
}

// True if the value is news.
static bool update(uint8_t *told, uint8_t value)
{
    bool differs = *told != value;
    *told = value;
    return differs;
}

void announcer_init(struct announcer *announcer)
{
    memset(announcer, NOT_TOLD, sizeof *announcer);
    // A line takes time, and recordings from a firmware with no rating must replay to the instant.
    announcer->settings.values[SETTING_RATING] = setting_infos[SETTING_RATING].factory;
}

void announce_status(struct announcer *announcer, const struct game *game, enum save_kind save)
{
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        if (update(&announcer->settings.values[setting], game->settings.values[setting])) {
            send_line("setting", setting_infos[setting].name, "=",
                      settings_text(&game->settings, setting));
        }
    }
    enum computer_side computer = game_has_computer(game) ? game->computer : COMPUTER_NONE;
    if (update(&announcer->computer, (uint8_t)computer)) {
        send_fact("computer", setting_infos[SETTING_COLOUR].values[computer].text);
    }
    if (update(&announcer->save, (uint8_t)save)) {
        send_fact("save", save_words[save]);
    }
}

static void send_move(const struct game *game, int32_t ply)
{
    struct line number = {0};
    char move[NOTATION_MOVE_SIZE];
    line_add_number(&number, ply, 0);
    notation_write_move(game->plies[ply].played.move, move);
    send_line("move", number.text, " ", move);
}

void announce_game(const struct game *game)
{
    char fen[FEN_SIZE];
    fen_write(&game->start, fen);
    send_fact("game", fen);
    for (int32_t ply = 0; ply < game->length; ply++) {
        send_move(game, ply);
    }
    announce_ply(game);
}

void announce_move(const struct game *game)
{
    send_move(game, game->ply - 1);
    announce_ply(game);
}

void announce_ply(const struct game *game)
{
    struct line number = {0};
    line_add_number(&number, game->ply, 0);
    send_fact("ply", number.text);
}

void announce_ending(const struct game *game, enum ending ending)
{
    enum colour mover = position_side(&game->position);
    send_line("result", ending_result(ending, mover)->pgn, " ", ending_reason(ending, mover));
}

void announce_screen(enum screen_kind kind, const char *name)
{
    send_line("screen", screen_words[kind], " ", name);
}
