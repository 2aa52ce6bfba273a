#include "chess_walk.h"

#include "allocation.h"
#include "files.h"
#include "language_choice.h"
#include "loose_fen.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

// How far to look for a record that only CHX has.
#define TELLING_LINES 100

// A game has surely ended if this much of what follows was seen, and no token was cut in two.
#define SEEN_BEYOND_GAME (1 << 16)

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

enum chess_format chess_format_of_path(const char *path)
{
    char *unpacked = allocate_text(path);
    if (path_has_extension(path, ".gz")) {
        *strrchr(unpacked, '.') = '\0';
    }
    enum chess_format format = CHESS_FORMAT_BY_CONTENT;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (path_has_extension(unpacked, extensions[i].extension)) {
            format = extensions[i].format;
        }
    }
    free(unpacked);
    return format;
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

bool chess_walk_start(struct chess_walk *walk, struct chess_source *source,
                      enum chess_format format, struct problem *problem)
{
    struct span text;
    if (!source_look(source, CHESS_GAME_TEXT_LIMIT, &text, problem)) {
        return false;
    }
    *walk = (struct chess_walk){
        .source = source,
        .reader = readers[format == CHESS_FORMAT_BY_CONTENT ? format_of_content(text) : format],
        .game = {text.start, text.start},
    };
    return true;
}

static size_t line_of_nul(const struct chess_source *source, struct span ahead)
{
    const char *nul = memchr(ahead.start, '\0', span_length(ahead));
    return nul != NULL ? source->line + span_count((struct span){ahead.start, nul}, '\n') : 0;
}

static bool refuse_as_binary(const struct chess_walk *walk, size_t line, struct problem *problem)
{
    problem_set(problem, "this is binary data, not the text of a PGN, FEN, EPD or CHX file");
    return source_blame(walk->source, line, problem);
}

// Looks ever further until the game's end is in sight, so that one too long to read can be passed.
bool chess_walk_next(struct chess_walk *walk, struct problem *problem)
{
    struct chess_source *source = walk->source;
    source_pass(source, walk->game.end);
    for (size_t reach = CHESS_GAME_TEXT_LIMIT; reach <= CHESS_PASSED_TEXT_LIMIT; reach *= 2) {
        struct span ahead;
        if (!source_look(source, reach, &ahead, problem)) {
            return false;
        }
        walk->game = walk->reader->find(ahead);
        if (walk->binary_line == 0) {
            walk->binary_line = line_of_nul(source, (struct span){ahead.start, walk->game.end});
        }
        if (walk->game.end == ahead.end && source->cut.text[0] != '\0') {
            return FAIL(problem, "%s", source->cut.text);
        }
        if (source->is_all_read || ahead.end - walk->game.end >= SEEN_BEYOND_GAME ||
            (walk->binary_line != 0 && span_is_empty(walk->game))) {
            source_pass(source, walk->game.start);
            walk->number += !span_is_empty(walk->game);
            return true;
        }
    }
    problem_set(problem, "no %s ends within the limit of %d MB from here", walk->reader->noun,
                CHESS_PASSED_TEXT_LIMIT >> 20);
    return source_blame(source, source->line, problem);
}

bool chess_walk_to(struct chess_walk *walk, size_t number, struct problem *problem)
{
    const char *name = walk->source->name;
    while (walk->number < number) {
        if (!chess_walk_next(walk, problem)) {
            return false;
        }
        if (!span_is_empty(walk->game)) {
            continue;
        }
        if (walk->number > 0) {
            return FAIL(problem, "%s: there is no %s %zu in it, only %zu", name, walk->reader->noun,
                        number, walk->number);
        }
        return walk->binary_line != 0
                   ? refuse_as_binary(walk, walk->binary_line, problem)
                   : FAIL(problem, "%s: there is no chess %s in it", name, walk->reader->noun);
    }
    return true;
}

// In a binary file the first game is whatever chance has made look like one.
bool chess_walk_check_text(const struct chess_walk *walk, struct problem *problem)
{
    size_t line = walk->number == 1 && walk->binary_line != 0
                      ? walk->binary_line
                      : line_of_nul(walk->source, walk->game);
    return line == 0 || refuse_as_binary(walk, line, problem);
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

bool chess_walk_read(const struct chess_walk *walk, const struct chess_language *language,
                     struct chess_game *game, struct problem *problem)
{
    const struct chess_source *source = walk->source;
    if (!chess_walk_check_text(walk, problem)) {
        return false;
    }
    if (span_length(walk->game) > CHESS_GAME_TEXT_LIMIT) {
        problem_set(problem, "the text of one game is longer than the limit of %d MB",
                    CHESS_GAME_TEXT_LIMIT >> 20);
        return source_blame(source, source->line, problem);
    }
    size_t line;
    const struct game_text text = {walk->reader, walk->game, source->line};
    if (!language_choice_read(&text, language, game, &line, problem)) {
        source_blame(source, line, problem);
        return false;
    }
    if (game->warning.text[0] != '\0') {
        source_blame(source, line, &game->warning);
    }
    infer_result(game);
    return true;
}
