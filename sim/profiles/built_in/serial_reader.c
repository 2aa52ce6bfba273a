#include "built_in.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>

static const char *const screen_names[SCREEN_KIND_COUNT] = {
    "", "busy", "game", "thinking", "dialogue", "menu", "option", "viewer", "editor", "halted",
};

static const char *const save_names[SAVED_GAME_COUNT] = {"none", "auto", "manual", "damaged"};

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

// Goes to a ply within the game, named in decimal.
static bool seek(struct followed_game *game, const char *number)
{
    char *end;
    long ply = strtol(number, &end, 10);
    if (end == number || *end != '\0' || ply < 0 || ply > game->length) {
        return false;
    }
    followed_game_seek(game, (int)ply);
    return true;
}

// --- The kinds of line. Each takes what follows the first word.

struct line {
    struct serial_reader *reader;
    struct situation *situation;
    char *rest;
};

static void read_game(const struct line *line)
{
    struct position start;
    line->reader->incoming_is_sound = fen_parse(&start, line->rest) == NULL;
    if (line->reader->incoming_is_sound) {
        followed_game_start(&line->reader->incoming, &start);
    }
}

static bool add_move(struct followed_game *game, const char *ply, const char *text)
{
    chess_move move = seek(game, ply) ? notation_parse_move(&game->position, text) : NO_MOVE;
    return move != NO_MOVE && followed_game_play(game, move);
}

static void read_move(const struct line *line)
{
    struct serial_reader *reader = line->reader;
    const char *move = split(line->rest, ' ');
    reader->incoming_is_sound =
        reader->incoming_is_sound && add_move(&reader->incoming, line->rest, move);
}

static void read_ply(const struct line *line)
{
    struct serial_reader *reader = line->reader;
    bool is_sound = reader->incoming_is_sound && seek(&reader->incoming, line->rest);
    situation_keep_game(line->situation, is_sound ? &reader->incoming : NULL);
}

static void read_computer(const struct line *line)
{
    line->situation->computer_plays[WHITE] = strcmp(line->rest, "white") == 0;
    line->situation->computer_plays[BLACK] = strcmp(line->rest, "black") == 0;
}

static void read_result(const struct line *line)
{
    situation_keep_text(line->situation->reason, split(line->rest, ' '));
    situation_keep_text(line->situation->result, line->rest);
}

static void read_setting(const struct line *line)
{
    // After a reset, the rating is announced only if it is on.
    if (line->situation->settings.count == 0) {
        named_settings_put(&line->situation->settings, "rating", "off");
    }
    const char *value = split(line->rest, '=');
    named_settings_put(&line->situation->settings, line->rest, value);
}

static void read_save(const struct line *line)
{
    line->situation->save = index_of(line->rest, save_names, SAVED_GAME_COUNT);
}

static void read_screen(const struct line *line)
{
    situation_keep_text(line->situation->screen_name, split(line->rest, ' '));
    line->situation->screen = index_of(line->rest, screen_names, SCREEN_KIND_COUNT);
}

static const struct {
    const char *word;
    void (*read)(const struct line *line);
} line_kinds[] = {
    {"game", read_game},         {"move", read_move},     {"ply", read_ply},
    {"computer", read_computer}, {"result", read_result}, {"setting", read_setting},
    {"save", read_save},         {"screen", read_screen},
};

static void read_line(struct serial_reader *reader, struct situation *situation)
{
    const struct line line = {reader, situation, split(reader->line, ' ')};
    for (size_t i = 0; i < COUNT_OF(line_kinds); i++) {
        if (strcmp(reader->line, line_kinds[i].word) == 0) {
            line_kinds[i].read(&line);
        }
    }
}

void serial_reader_forget(struct reader *reader)
{
    memset(reader->memory, 0, sizeof(struct serial_reader));
}

void serial_reader_hear(struct reader *reader, uint8_t byte)
{
    struct serial_reader *serial = (struct serial_reader *)reader->memory;
    if (byte == '\n') {
        serial->line[serial->line_length] = '\0';
        serial->line_length = 0;
        read_line(serial, &reader->situation);
    } else if (byte >= ' ' && byte <= '~' && serial->line_length + 1 < (int)sizeof serial->line) {
        serial->line[serial->line_length++] = (char)byte;
    }
}
