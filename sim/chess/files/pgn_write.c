#include "pgn_write.h"

#include "allocation.h"
#include "fen.h"
#include "output.h"
#include "san.h"

#include <stdlib.h>
#include <string.h>

#define LINE_LIMIT 79

static const struct {
    const char *name;
    const char *unknown;
} roster[] = {
    {"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
    {"Round", "?"}, {"White", "?"}, {"Black", "?"},
};

struct tag_view {
    const char *name;
    const char *value;
};

static void write_tag(struct text_buffer *text, const char *name, const char *value)
{
    text_append_format(text, "[%s \"", name);
    for (; *value != '\0'; value++) {
        if (*value == '"' || *value == '\\') {
            text_append_char(text, '\\');
        }
        text_append_char(text, *value);
    }
    text_append(text, "\"]\n");
}

static bool is_in_roster(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(roster); i++) {
        if (strcmp(name, roster[i].name) == 0) {
            return true;
        }
    }
    return false;
}

static int compare_tags(const void *a, const void *b)
{
    return strcmp(((const struct tag_view *)a)->name, ((const struct tag_view *)b)->name);
}

// The standard wants the tags beyond the roster in ASCII order.
static void write_further_tags(const struct chess_game *game, struct text_buffer *text)
{
    struct tag_view *tags = allocate_zeroed(game->tag_count + 2, sizeof *tags);
    size_t count = 0;
    char fen[FEN_SIZE];
    if (chess_game_is_set_up(game)) {
        fen_write(&game->plies[0].position, fen);
        tags[count++] = (struct tag_view){"FEN", fen};
        tags[count++] = (struct tag_view){"SetUp", "1"};
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!is_in_roster(game->tags[i].name)) {
            tags[count++] = (struct tag_view){game->tags[i].name, game->tags[i].value};
        }
    }
    qsort(tags, count, sizeof *tags, compare_tags);
    for (size_t i = 0; i < count; i++) {
        write_tag(text, tags[i].name, tags[i].value);
    }
    free(tags);
}

static void write_tags(const struct chess_game *game, struct text_buffer *text)
{
    for (size_t i = 0; i < COUNT_OF(roster); i++) {
        const char *value = chess_game_tag(game, roster[i].name);
        write_tag(text, roster[i].name,
                  value != NULL && value[0] != '\0' ? value : roster[i].unknown);
    }
    write_tag(text, "Result", chess_result_text(game->result));
    write_further_tags(game, text);
}

static void append_part(struct text_buffer *words, const struct text_buffer *part)
{
    if (part->length > 0) {
        text_append_format(words, "%s ", part->bytes);
    }
}

void pgn_append_moves(const struct chess_game *game, struct text_buffer *words)
{
    append_part(words, &game->plies[0].annotation);
    for (size_t ply = 1; ply <= game->ply_count; ply++) {
        const struct chess_ply *before = &game->plies[ply - 1];
        const struct position *position = &before->position;
        if (position_side(position) == WHITE || ply == 1 || before->annotation.length > 0) {
            text_append_format(words, "%d%s ", position->move_number, san_dots(position));
        }
        text_append_format(words, "%s ", san_write(position, game->plies[ply].move).text);
        // A glyph must follow a move, even one such as "better is", which people put first.
        if (ply == 1) {
            append_part(words, &before->glyphs);
        }
        append_part(words, &game->plies[ply].glyphs);
        append_part(words, &game->plies[ply].annotation);
    }
}

// A line that starts with % is dropped by readers, and one with [ can pass for a tag. So such a
// word of a comment stays with the word before it. Some programs miss a command such as
// [%eval 0.3] if its value is on the next line.
static struct span take_unbreakable(struct span *words)
{
    struct span part = span_take_word(words);
    struct span word = part;
    while (span_starts_with(*words, " %") || span_starts_with(*words, " [") ||
           span_starts_with(word, "{[%") || span_starts_with(word, "[%")) {
        word = span_take_word(words);
        part.end = word.end;
    }
    return part;
}

static void write_wrapped(struct span words, struct text_buffer *text)
{
    size_t column = 0;
    while (!span_is_empty(words)) {
        struct span part = take_unbreakable(&words);
        if (column > 0) {
            bool fits = column + 1 + span_length(part) <= LINE_LIMIT;
            text_append_char(text, fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        text_append_bytes(text, part.start, span_length(part));
        column += span_length(part);
    }
}

void pgn_write(const struct chess_game *game, struct text_buffer *text)
{
    struct text_buffer words = {0};
    pgn_append_moves(game, &words);
    text_append(&words, chess_result_text(game->result));
    write_tags(game, text);
    text_append(text, "\n");
    write_wrapped(span_of(words.bytes), text);
    text_append(text, "\n\n");
    text_free(&words);
}

bool pgn_is_review(const struct chess_game *game)
{
    const char *annotator = chess_game_tag(game, "Annotator");
    struct span names = span_of(annotator != NULL ? annotator : "");
    return span_drop_suffix(&names, FILE_KIND_REVIEWER);
}

bool pgn_write_file(const struct chess_game *game, const char *path, struct problem *problem)
{
    struct text_buffer text = {0};
    pgn_write(game, &text);
    enum file_kind kind = pgn_is_review(game) ? KIND_REVIEW : KIND_EXPORTED_GAME;
    bool written = output_write(path, kind, text.bytes, text.length, problem);
    text_free(&text);
    return written;
}
