#include "chess_game.h"

#include "allocation.h"
#include "encoding.h"
#include "move_marks.h"
#include "san.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DELETE_CHARACTER 0x7F
#define FIGURINE_START "\xE2\x99" // the bytes that all of them share
#define GLYPH_MOST 255

static struct chess_ply *last_ply(struct chess_game *game)
{
    return &game->plies[game->ply_count];
}

void chess_game_start(struct chess_game *game, const struct position *start)
{
    *game = (struct chess_game){.ply_capacity = 1};
    game->plies = allocate_zeroed(1, sizeof *game->plies);
    if (start != NULL) {
        game->plies[0].position = *start;
    } else {
        position_set_initial(&game->plies[0].position);
    }
}

void chess_game_from_moves(struct chess_game *game, const struct position *start,
                           const chess_move *moves, size_t count, enum chess_result result)
{
    chess_game_start(game, start);
    for (size_t i = 0; i < count; i++) {
        chess_game_play(game, moves[i]);
    }
    game->result = result;
}

void chess_game_copy(struct chess_game *copy, const struct chess_game *game, size_t ply)
{
    chess_game_start(copy, &game->plies[0].position);
    for (size_t i = 0; i < game->tag_count; i++) {
        chess_game_set_tag(copy, game->tags[i].name, game->tags[i].value);
    }
    for (size_t i = 0; i <= ply; i++) {
        if (i > 0) {
            chess_game_play(copy, game->plies[i].move);
        }
        chess_game_copy_annotations(copy, game);
        if (game->plies[i].new_title != NULL) {
            chess_game_set_title(copy, span_of(game->plies[i].new_title));
        }
    }
    copy->result = ply == game->ply_count ? game->result : CHESS_UNFINISHED;
}

void chess_game_free(struct chess_game *game)
{
    for (size_t ply = 0; game->plies != NULL && ply <= game->ply_count; ply++) {
        text_free(&game->plies[ply].comment);
        text_free(&game->plies[ply].glyphs);
        text_free(&game->plies[ply].annotation);
        free(game->plies[ply].new_title);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        free(game->tags[i].name);
        free(game->tags[i].value);
    }
    free(game->plies);
    free(game->tags);
    *game = (struct chess_game){0};
}

void chess_game_play(struct chess_game *game, chess_move move)
{
    struct chess_ply next = {.move = move, .position = last_ply(game)->position};
    position_play(&next.position, move);
    game->ply_count++;
    game->plies = allocate_room(game->plies, &game->ply_capacity, game->ply_count + 1, sizeof next);
    *last_ply(game) = next;
}

static void note_letters(struct lettering *lettering, const struct written_move *meant, size_t ply)
{
    struct span letter = meant->letter;
    bool is_figurine = span_starts_with(letter, FIGURINE_START);
    if (!span_is_empty(letter) && !is_figurine && meant->piece != PAWN) {
        lettering->has_foreign_letter |= !span_starts_with_one_of(letter, "KQRBNkqrnabcdefgh");
        lettering->has_other_alphabet |= span_length(letter) > 1;
    }
    if (meant->style == WRITTEN_LIKE_A_PIECE && lettering->piece_like_ply == 0) {
        lettering->piece_like_ply = ply;
    }
}

bool chess_game_play_text(struct chess_game *game, struct span text, size_t line,
                          struct lettering *lettering, struct problem *problem)
{
    const struct position *position = chess_game_last_position(game);
    struct written_move meant;
    chess_move move = NO_MOVE;
    if (game->ply_count == CHESS_PLY_LIMIT) {
        problem_set(problem, "the game is longer than the limit of %d plies", CHESS_PLY_LIMIT);
    } else {
        move = san_read_lettered(position, text, lettering, &meant, problem);
    }
    if (move == NO_MOVE) {
        return FAIL(problem, "move %d%s %.*s: %s", position->move_number, san_dots(position),
                    SPAN_QUOTED(text), problem->text);
    }
    chess_game_play(game, move);
    last_ply(game)->line = line;
    chess_game_add_marks(game, meant.marks);
    note_letters(lettering, &meant, game->ply_count);
    return true;
}

void chess_game_warn(struct chess_game *game, const char *format, ...)
{
    char added[sizeof game->warning.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added, sizeof added, format, arguments);
    va_end(arguments);
    const char *earlier = game->warning.text;
    problem_set(&game->warning, "%s%s%s", earlier, earlier[0] != '\0' ? "; " : "", added);
}

// Appends the words with one space before each, unless it is the first of the text.
static void append_tidily(struct text_buffer *text, struct span words)
{
    size_t old_length = text->length;
    bool in_gap = true;
    text_append(text, "");
    for (const char *at = words.start; at < words.end; at++) {
        bool is_gap = (unsigned char)*at <= ' ' || *at == DELETE_CHARACTER;
        if (!is_gap && in_gap && text->length > 0) {
            text_append_char(text, ' ');
        }
        if (!is_gap) {
            text_append_char(text, *at);
        }
        in_gap = is_gap;
    }
    encoding_mend(text->bytes + old_length, text->length - old_length);
}

static void replace_tidily(char **text, struct span words)
{
    struct text_buffer tidy = {0};
    append_tidily(&tidy, words);
    free(*text);
    *text = tidy.bytes;
}

// The number of tags if there is none of this name.
static size_t find_tag(const struct chess_game *game, const char *name)
{
    size_t index = 0;
    while (index < game->tag_count && strcmp(game->tags[index].name, name) != 0) {
        index++;
    }
    return index;
}

void chess_game_set_tag(struct chess_game *game, const char *name, const char *value)
{
    size_t index = find_tag(game, name);
    if (index == game->tag_count) {
        game->tag_count++;
        game->tags =
            allocate_room(game->tags, &game->tag_capacity, game->tag_count, sizeof *game->tags);
        game->tags[index] = (struct chess_tag){.name = allocate_text(name)};
    }
    replace_tidily(&game->tags[index].value, span_of(value));
}

void chess_game_add_comment(struct chess_game *game, struct span comment)
{
    chess_game_add_aside(game, comment);
    struct span text = {comment.start, comment.start};
    while (!span_is_empty(comment)) {
        if (span_starts_with(comment, "[%")) {
            append_tidily(&last_ply(game)->comment, text);
            span_take_until(&comment, "]");
            span_skip(&comment, "]");
            text.start = comment.start;
        } else {
            comment.start++;
        }
        text.end = comment.start;
    }
    append_tidily(&last_ply(game)->comment, text);
}

// Comments that follow one another become one. PGN has no way to put a brace into a comment.
void chess_game_add_aside(struct chess_game *game, struct span aside)
{
    struct text_buffer *annotation = &last_ply(game)->annotation;
    struct text_buffer tidy = {0};
    append_tidily(&tidy, aside);
    for (char *brace = strpbrk(tidy.bytes, "{}"); brace != NULL; brace = strpbrk(brace, "{}")) {
        *brace = *brace == '{' ? '(' : ')';
    }
    size_t length = annotation->length;
    if (tidy.length > 0 && length > 0 && annotation->bytes[length - 1] == '}') {
        text_truncate(annotation, length - 1);
        text_append_format(annotation, " %s}", tidy.bytes);
    } else if (tidy.length > 0) {
        text_append_format(annotation, "%s{%s}", length > 0 ? " " : "", tidy.bytes);
    }
    text_free(&tidy);
}

void chess_game_add_glyph(struct chess_game *game, int glyph)
{
    struct text_buffer *glyphs = &last_ply(game)->glyphs;
    if (glyph > 0 && glyph <= GLYPH_MOST) {
        text_append_format(glyphs, "%s$%d", glyphs->length > 0 ? " " : "", glyph);
    }
}

void chess_game_add_marks(struct chess_game *game, struct span marks)
{
    for (int glyph; move_marks_take(&marks, &glyph);) {
        chess_game_add_glyph(game, glyph);
    }
}

void chess_game_add_variation(struct chess_game *game, struct span moves)
{
    struct text_buffer *annotation = &last_ply(game)->annotation;
    text_append_format(annotation, "%s(%.*s)", annotation->length > 0 ? " " : "",
                       (int)span_length(moves), moves.start);
}

static void copy_text(struct text_buffer *copy, const struct text_buffer *original)
{
    text_free(copy);
    text_append(copy, text_string(original));
}

void chess_game_copy_annotations(struct chess_game *game, const struct chess_game *original)
{
    const struct chess_ply *from = &original->plies[game->ply_count];
    copy_text(&last_ply(game)->comment, &from->comment);
    copy_text(&last_ply(game)->glyphs, &from->glyphs);
    copy_text(&last_ply(game)->annotation, &from->annotation);
}

void chess_game_set_title(struct chess_game *game, struct span title)
{
    replace_tidily(&last_ply(game)->new_title, title);
}

const char *chess_game_tag(const struct chess_game *game, const char *name)
{
    size_t index = find_tag(game, name);
    return index < game->tag_count ? game->tags[index].value : NULL;
}

const char *chess_game_comment(const struct chess_game *game, size_t ply)
{
    return text_string(&game->plies[ply].comment);
}

const char *chess_game_title(const struct chess_game *game, size_t ply)
{
    while (ply > 0 && game->plies[ply].new_title == NULL) {
        ply--;
    }
    return game->plies[ply].new_title != NULL ? game->plies[ply].new_title : "";
}

struct move_name chess_game_move_name(const struct chess_game *game, size_t ply)
{
    const struct position *before = &game->plies[ply - 1].position;
    struct move_name name;
    snprintf(name.text, sizeof name.text, "%d%s %s", before->move_number, san_dots(before),
             san_write(before, game->plies[ply].move).text);
    return name;
}

const struct position *chess_game_last_position(const struct chess_game *game)
{
    return &game->plies[game->ply_count].position;
}

bool chess_game_is_set_up(const struct chess_game *game)
{
    const struct position *start = &game->plies[0].position;
    struct position initial;
    position_set_initial(&initial);
    return start->key != initial.key || start->halfmove_clock != 0 || start->move_number != 1;
}

const char *chess_result_text(enum chess_result result)
{
    static const char *const texts[] = {
        [CHESS_UNFINISHED] = "*",
        [CHESS_WHITE_WINS] = "1-0",
        [CHESS_BLACK_WINS] = "0-1",
        [CHESS_DRAWN] = "1/2-1/2",
    };
    return texts[result];
}
