#include "game_list.h"

#include "allocation.h"
#include "encoding.h"
#include "fen.h"
#include "folding.h"
#include "san.h"

#include <stdlib.h>
#include <string.h>

#define CAPTION_PLIES 8

void game_list_free(struct game_list *list)
{
    free(list->matches);
    free(list->starts);
    text_free(&list->fields);
    text_free(&list->query);
    *list = (struct game_list){0};
}

const char *game_field_tag(enum game_field field)
{
    static const char *const tags[GAME_FIELD_COUNT] = {
        [GAME_WHITE] = "White",   [GAME_BLACK] = "Black",     [GAME_DATE] = "Date",
        [GAME_RESULT] = "Result", [GAME_EVENT] = "Event",     [GAME_SITE] = "Site",
        [GAME_ECO] = "ECO",       [GAME_OPENING] = "Opening",
    };
    return tags[field];
}

// --- Searching

static bool is_number(struct span word, size_t number)
{
    span_skip(&word, "#");
    char *end;
    return span_starts_with_one_of(word, DIGITS) && strtoull(word.start, &end, 10) == number &&
           end == word.end;
}

// In the query a NUL ends each word, so that strstr() can be used.
static bool is_found(const struct game_list *list, size_t number, struct text_buffer *folded)
{
    const struct text_buffer *query = &list->query;
    if (query->length == 0) {
        return true;
    }
    size_t end = number < list->count ? list->starts[number] : list->fields.length;
    text_truncate(folded, 0);
    folding_append(
        (struct span){list->fields.bytes + list->starts[number - 1], list->fields.bytes + end},
        folded);
    for (const char *word = query->bytes; word < query->bytes + query->length;
         word += strlen(word) + 1) {
        if (!is_number(span_of(word), number) && strstr(folded->bytes, word) == NULL) {
            return false;
        }
    }
    return true;
}

static void search_from(struct game_list *list, size_t first)
{
    struct text_buffer folded = {0};
    for (size_t number = first; number <= list->count; number++) {
        if (is_found(list, number, &folded)) {
            list->matches = allocate_room(list->matches, &list->match_capacity,
                                          list->match_count + 1, sizeof *list->matches);
            list->matches[list->match_count++] = number;
        }
    }
    text_free(&folded);
}

void game_list_search(struct game_list *list, const char *query)
{
    text_truncate(&list->query, 0);
    folding_append(span_of(query), &list->query);
    for (size_t i = 0; i < list->query.length; i++) {
        if (list->query.bytes[i] == ' ') {
            list->query.bytes[i] = '\0';
        }
    }
    list->match_count = 0;
    search_from(list, 1);
}

// --- Adding

// PGN writes question marks for what is unknown, also within a date.
static struct span known_part(enum game_field field, struct span text)
{
    text = span_trimmed(text);
    if (field == GAME_DATE) {
        text = span_take_until(&text, "?");
        span_drop_suffix(&text, ".");
    }
    if (span_is(text, "?")) {
        text.end = text.start;
    }
    if (span_length(text) > GAME_LIST_FIELD_LIMIT) {
        text.end = text.start + encoding_valid_length(text.start, GAME_LIST_FIELD_LIMIT);
    }
    return text;
}

static void append_field(struct text_buffer *fields, struct span text)
{
    size_t start = fields->length;
    text_append_bytes(fields, text.start, span_length(text));
    for (size_t i = start; i < fields->length; i++) {
        if ((unsigned char)fields->bytes[i] < ' ' || fields->bytes[i] == '\x7F') {
            fields->bytes[i] = ' ';
        }
    }
    text_append_char(fields, '\0');
}

bool game_list_add(struct game_list *list, const struct span fields[GAME_FIELD_COUNT])
{
    if (list->count == GAME_LIST_LIMIT) {
        return false;
    }
    list->starts =
        allocate_room(list->starts, &list->start_capacity, list->count + 1, sizeof *list->starts);
    list->starts[list->count++] = list->fields.length;
    bool names_a_player = false;
    for (enum game_field field = 0; field < GAME_FIELD_COUNT; field++) {
        struct span text = known_part(field, fields[field]);
        names_a_player |= field <= GAME_BLACK && !span_is_empty(text);
        append_field(&list->fields, field == GAME_CAPTION && names_a_player ? span_of("") : text);
    }
    search_from(list, list->count);
    return true;
}

static void append_caption(const struct chess_game *game, struct text_buffer *caption)
{
    text_append(caption, chess_game_title(game, 0));
    if (caption->length > 0) {
        return;
    }
    chess_move moves[CAPTION_PLIES];
    size_t count = game->ply_count < CAPTION_PLIES ? game->ply_count : CAPTION_PLIES;
    for (size_t i = 0; i < count; i++) {
        moves[i] = game->plies[i + 1].move;
    }
    san_append_line(caption, &game->plies[0].position, moves, count);
    if (count == 0) {
        char fen[FEN_SIZE];
        fen_write(&game->plies[0].position, fen);
        text_append(caption, fen);
    }
}

bool game_list_add_game(struct game_list *list, const struct chess_game *game)
{
    struct span fields[GAME_FIELD_COUNT];
    for (enum game_field field = 0; field < GAME_CAPTION; field++) {
        const char *value = chess_game_tag(game, game_field_tag(field));
        fields[field] = span_of(value != NULL ? value : "");
    }
    struct text_buffer caption = {0};
    append_caption(game, &caption);
    fields[GAME_RESULT] = span_of(chess_result_text(game->result));
    fields[GAME_CAPTION] = span_of(caption.bytes);
    bool added = game_list_add(list, fields);
    text_free(&caption);
    return added;
}

struct game_row game_list_row(const struct game_list *list, size_t number)
{
    struct game_row row;
    const char *text = list->fields.bytes + list->starts[number - 1];
    for (enum game_field field = 0; field < GAME_FIELD_COUNT; field++) {
        row.fields[field] = text;
        text += strlen(text) + 1;
    }
    return row;
}
