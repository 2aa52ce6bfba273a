#include "chess_file.h"

#include "allocation.h"
#include "chess_readers.h"
#include "files.h"
#include "loose_fen.h"
#include "rules.h"

#include <string.h>

// How far to look for a record that only CHX has.
#define TELLING_LINES 100

static const struct {
    const char *extension;
    enum chess_format format;
} extensions[] = {
    {".pgn", CHESS_FORMAT_PGN},
    {".fen", CHESS_FORMAT_FEN},
    {".epd", CHESS_FORMAT_FEN},
    {".chx", CHESS_FORMAT_CHX},
};

static const struct chess_reader *const readers[] = {
    [CHESS_FORMAT_PGN] = &pgn_reader,
    [CHESS_FORMAT_FEN] = &epd_reader,
    [CHESS_FORMAT_CHX] = &chx_reader,
};

static enum chess_format format_of_path(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (path_has_extension(path, extensions[i].extension)) {
            return extensions[i].format;
        }
    }
    return CHESS_FORMAT_BY_CONTENT;
}

// A line of PGN may start with `$1` or be a lone `*`.
static bool is_chx_record(struct span line)
{
    if (span_skip(&line, "$")) {
        return !span_starts_with_one_of(line, DIGITS);
    }
    return span_starts_with(line, ">") || (span_starts_with(line, "*") && span_length(line) > 1);
}

// Bare moves are PGN. CHX would take all but two on each line for a comment, and so hide mistakes.
static enum chess_format format_of_content(struct span text)
{
    for (int i = 0; i < TELLING_LINES; i++) {
        struct span line = span_trimmed(span_take_line(&text));
        if (is_chx_record(line)) {
            return CHESS_FORMAT_CHX;
        }
        if (loose_fen_is_meant(line)) {
            return CHESS_FORMAT_FEN;
        }
        if (span_starts_with(line, "[") || span_starts_with(line, "1.") || span_has(line, '{')) {
            break;
        }
    }
    return CHESS_FORMAT_PGN;
}

static bool find_nth(struct chess_source *source, const struct chess_reader *reader, size_t number,
                     struct span *text, struct problem *problem)
{
    for (size_t passed = 0; reader->find(source, text, problem); passed++) {
        if (span_is_empty(*text) && passed == 0) {
            return FAIL(problem, "%s: there is no chess %s in it", source->name, reader->noun);
        }
        if (span_is_empty(*text)) {
            return FAIL(problem, "%s: there is no %s %zu in it, only %zu", source->name,
                        reader->noun, number, passed);
        }
        if (passed + 1 == number) {
            return true;
        }
        if (!source_pass(source, text->end, problem)) {
            break;
        }
    }
    return false;
}

static bool take_game(struct chess_source *source, const struct chess_reader *reader,
                      const char *end, struct chess_game *game, struct problem *problem)
{
    struct text_buffer text = {0};
    size_t line = source->line;
    game->plies[0].line = line;
    bool read = source_take(source, end, reader->encoding, &text, problem) &&
                (reader->read(span_of(text_string(&text)), &line, game, problem) ||
                 source_blame(source, line, problem));
    if (read && game->warning.text[0] != '\0') {
        source_blame(source, line, &game->warning);
    }
    text_free(&text);
    return read;
}

static void infer_result(struct chess_game *game)
{
    const struct position *last = chess_game_last_position(game);
    if (game->result != CHESS_UNFINISHED || rules_has_legal_move(last)) {
        return;
    }
    enum chess_result mate = position_side(last) == WHITE ? CHESS_BLACK_WINS : CHESS_WHITE_WINS;
    game->result = position_in_check(last) ? mate : CHESS_DRAWN;
}

static bool read_source(struct chess_source *source, enum chess_format format, size_t number,
                        struct chess_game *game, struct problem *problem)
{
    if (number == 0) {
        return FAIL(problem, "%s: games are counted from 1", source->name);
    }
    struct span text;
    if (!source_look(source, &text, problem)) {
        return false;
    }
    const struct chess_reader *reader =
        readers[format == CHESS_FORMAT_BY_CONTENT ? format_of_content(text) : format];
    struct chess_game found;
    chess_game_start(&found, NULL);
    if (!find_nth(source, reader, number, &text, problem) ||
        !take_game(source, reader, text.end, &found, problem)) {
        chess_game_free(&found);
        return false;
    }
    struct problem of_a_later_game;
    found.has_next = reader->find(source, &text, &of_a_later_game) && !span_is_empty(text);
    infer_result(&found);
    *game = found;
    return true;
}

bool chess_file_read(const char *path, size_t number, struct chess_game *game,
                     struct problem *problem)
{
    struct chess_source source;
    bool read = source_open(&source, path, problem) &&
                read_source(&source, format_of_path(path), number, game, problem);
    source_close(&source);
    return read;
}

bool chess_text_read(const struct chess_text *text, size_t number, struct chess_game *game,
                     struct problem *problem)
{
    if (text->length == 0) {
        return FAIL(problem, "%s: there is no chess game in it", text->name);
    }
    struct chess_source source =
        source_of_text((struct span){text->bytes, text->bytes + text->length}, text->name);
    bool read = read_source(&source, text->format, number, game, problem);
    source_close(&source);
    return read;
}
