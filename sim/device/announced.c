#include "announced.h"

#include "allocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const screen_names[ANNOUNCED_SCREEN_COUNT] = {
    "", "busy", "game", "thinking", "dialogue", "menu", "option", "viewer", "editor", "halted",
};

static const char *const save_names[ANNOUNCED_SAVE_COUNT] = {"none", "auto", "manual", "damaged"};

// 0, the entry for "none", if it is not in the list.
static int index_of(const char *word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(word, names[i]) == 0) {
            return i;
        }
    }
    return 0;
}

// Ends the text at the first separator, and returns what follows it.
static char *split(char *text, char separator)
{
    char *end = strchr(text, separator);
    if (end == NULL) {
        return text + strlen(text);
    }
    *end = '\0';
    return end + 1;
}

static void keep(char field[ANNOUNCED_TEXT_SIZE], const char *text)
{
    snprintf(field, ANNOUNCED_TEXT_SIZE, "%.*s", ANNOUNCED_TEXT_SIZE - 1, text);
}

// Goes to a ply within the game, named in decimal.
static bool seek(struct announced_game *game, const char *number)
{
    char *end;
    long ply = strtol(number, &end, 10);
    if (end == number || *end != '\0' || ply < 0 || ply > game->length) {
        return false;
    }
    if (ply < game->ply) {
        game->position = game->start;
        game->ply = 0;
    }
    while (game->ply < ply) {
        position_play(&game->position, game->moves[game->ply++]);
    }
    return true;
}

static void read_game(struct announced_reader *reader, char *fen)
{
    struct announced_game *game = &reader->incoming;
    reader->incoming_is_sound = fen_parse(&game->start, fen) == NULL;
    game->position = game->start;
    game->length = 0;
    game->ply = 0;
}

static bool add_move(struct announced_game *game, const char *ply, const char *text)
{
    if (!seek(game, ply) || game->ply == ANNOUNCED_MAX_PLIES) {
        return false;
    }
    game->moves[game->ply] = notation_parse_move(&game->position, text);
    game->length = game->ply + 1;
    return game->moves[game->ply] != NO_MOVE;
}

static void read_move(struct announced_reader *reader, char *text)
{
    const char *move = split(text, ' ');
    reader->incoming_is_sound =
        reader->incoming_is_sound && add_move(&reader->incoming, text, move);
}

static void read_ply(struct announced_reader *reader, char *number)
{
    struct announced *announced = &reader->announced;
    announced->has_game = reader->incoming_is_sound && seek(&reader->incoming, number);
    announced->fen[0] = '\0';
    keep(announced->result, "*");
    keep(announced->reason, "");
    if (announced->has_game) {
        announced->game = reader->incoming;
        fen_write(&announced->game.position, announced->fen);
    }
}

static void read_computer(struct announced_reader *reader, char *side)
{
    reader->announced.computer_plays[WHITE] = strcmp(side, "white") == 0;
    reader->announced.computer_plays[BLACK] = strcmp(side, "black") == 0;
}

static void read_result(struct announced_reader *reader, char *text)
{
    keep(reader->announced.reason, split(text, ' '));
    keep(reader->announced.result, text);
}

// setting_count if there is none of that name.
static int find_setting(const struct announced *announced, const char *name)
{
    int index = 0;
    while (index < announced->setting_count && strcmp(announced->settings[index].name, name) != 0) {
        index++;
    }
    return index;
}

static void read_setting(struct announced_reader *reader, char *text)
{
    struct announced *announced = &reader->announced;
    const char *value = split(text, '=');
    int index = find_setting(announced, text);
    if (index < ANNOUNCED_MAX_SETTINGS) {
        keep(announced->settings[index].name, text);
        keep(announced->settings[index].value, value);
        announced->setting_count += index == announced->setting_count;
    }
}

static void read_save(struct announced_reader *reader, char *state)
{
    reader->announced.save = index_of(state, save_names, ANNOUNCED_SAVE_COUNT);
}

static void read_screen(struct announced_reader *reader, char *text)
{
    keep(reader->announced.screen_name, split(text, ' '));
    reader->announced.screen = index_of(text, screen_names, ANNOUNCED_SCREEN_COUNT);
}

static const struct {
    const char *word;
    void (*read)(struct announced_reader *reader, char *rest);
} line_kinds[] = {
    {"game", read_game},         {"move", read_move},     {"ply", read_ply},
    {"computer", read_computer}, {"result", read_result}, {"setting", read_setting},
    {"save", read_save},         {"screen", read_screen},
};

static void read_line(struct announced_reader *reader)
{
    char *rest = split(reader->line, ' ');
    for (size_t i = 0; i < COUNT_OF(line_kinds); i++) {
        if (strcmp(reader->line, line_kinds[i].word) == 0) {
            line_kinds[i].read(reader, rest);
        }
    }
}

void announced_reset(struct announced_reader *reader)
{
    *reader = (struct announced_reader){.announced.result = "*"};
    position_set_initial(&reader->announced.game.start);
    reader->announced.game.position = reader->announced.game.start;
}

void announced_receive(struct announced_reader *reader, uint8_t byte)
{
    if (byte == '\n') {
        reader->line[reader->line_length] = '\0';
        reader->line_length = 0;
        read_line(reader);
    } else if (byte >= ' ' && byte <= '~' && reader->line_length + 1 < (int)sizeof reader->line) {
        reader->line[reader->line_length++] = (char)byte;
    }
}

const char *announced_setting(const struct announced *announced, const char *name)
{
    int index = find_setting(announced, name);
    return index < announced->setting_count ? announced->settings[index].value : "";
}
