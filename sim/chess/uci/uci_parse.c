#include "uci_parse.h"

#include "text_buffer.h"
#include "written_move.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n\v\f"
#define TIME_MOST_MS INT32_MAX
#define PERFT_DEPTH_MOST 12
#define FEN_FIELDS 6
#define FEN_FIELDS_BEFORE_COUNTERS 4

char *uci_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, SPACES);
    *cursor = word + strcspn(word, SPACES);
    if (**cursor != '\0') {
        *(*cursor)++ = '\0';
    }
    return word;
}

// Goes past the first word that is one of the two, and returns it, or "" if there is none.
static const char *skip_to(char **cursor, const char *wanted, const char *other)
{
    const char *word = uci_next_word(cursor);
    while (*word != '\0' && strcmp(word, wanted) != 0 && strcmp(word, other) != 0) {
        word = uci_next_word(cursor);
    }
    return word;
}

struct uci_setting uci_parse_setting(char *arguments)
{
    skip_to(&arguments, "name", "name");
    char *name = arguments;
    size_t length = 0;
    for (const char *word = uci_next_word(&arguments); *word != '\0' && strcmp(word, "value") != 0;
         word = uci_next_word(&arguments)) {
        if (length > 0) {
            name[length++] = ' ';
        }
        size_t word_length = strlen(word);
        memmove(name + length, word, word_length + 1);
        length += word_length;
    }
    return (struct uci_setting){length > 0 ? name : "", uci_next_word(&arguments)};
}

// To skip a move that is mistyped or in another notation would be to search the wrong position.
static bool is_meant_as_move(const char *word)
{
    struct written_move written;
    return written_move_is_null(span_of(word)) ||
           written_move_parse(span_of(word), LANGUAGE_ENGLISH, &written) ||
           (isalpha((unsigned char)word[0]) && isdigit((unsigned char)word[1]));
}

// Reads up to the word "moves", and past it.
static bool parse_start(char **cursor, struct position *start, struct problem *problem)
{
    const char *kind = skip_to(cursor, "startpos", "fen");
    bool is_fen = strcmp(kind, "fen") == 0;
    bool is_in_order = *kind != '\0';
    struct text_buffer fen = {0};
    int fields = 0;
    for (const char *word = uci_next_word(cursor); *word != '\0' && strcmp(word, "moves") != 0;
         word = uci_next_word(cursor)) {
        bool is_counter = fields < FEN_FIELDS && strchr("-0123456789", word[0]) != NULL;
        if (is_fen && (fields < FEN_FIELDS_BEFORE_COUNTERS || is_counter)) {
            text_append_format(&fen, "%s ", word);
            fields++;
        } else if (is_meant_as_move(word)) {
            is_in_order = false;
        }
    }
    const char *reason = NULL;
    if (!is_in_order) {
        reason = "expected 'startpos' or 'fen', and then 'moves'";
    } else if (is_fen) {
        reason = fen_parse(start, text_string(&fen));
    } else {
        position_set_initial(start);
    }
    text_free(&fen);
    return reason == NULL || FAIL(problem, "bad position: %s", reason);
}

bool uci_parse_position(char *arguments, struct uci_position *position, struct problem *problem)
{
    struct position start;
    if (!parse_start(&arguments, &start, problem)) {
        return false;
    }
    struct position initial;
    position_set_initial(&initial);
    struct uci_position parsed = {.from_start = start.key == initial.key};
    game_state_start(&parsed.game, &start);
    for (const char *word = uci_next_word(&arguments); *word != '\0';
         word = uci_next_word(&arguments)) {
        chess_move move = notation_parse_move(&parsed.game.position, word);
        if (move != NO_MOVE) {
            game_state_play(&parsed.game, move);
        } else if (is_meant_as_move(word)) {
            return FAIL(problem, "illegal move '%.40s'", word);
        }
    }
    *position = parsed;
    return true;
}

// Values outside the range are taken into it: a GUI sends negative times after a fallen flag.
static const struct limit_kind {
    const char *name;
    long long least, most;
} limit_kinds[UCI_LIMIT_COUNT] = {
    [UCI_WHITE_TIME] = {"wtime", 0, TIME_MOST_MS},
    [UCI_BLACK_TIME] = {"btime", 0, TIME_MOST_MS},
    [UCI_WHITE_INCREMENT] = {"winc", 0, TIME_MOST_MS},
    [UCI_BLACK_INCREMENT] = {"binc", 0, TIME_MOST_MS},
    [UCI_MOVES_TO_GO] = {"movestogo", 0, 1000},
    [UCI_MOVE_TIME] = {"movetime", 1, TIME_MOST_MS},
    [UCI_DEPTH] = {"depth", 1, ENGINE_MAX_DEPTH},
    [UCI_NODES] = {"nodes", 1, INT64_MAX},
    [UCI_MATE] = {"mate", 1, ENGINE_MAX_DEPTH / 2},
    [UCI_PERFT] = {"perft", 0, INT64_MAX},
};

static int find_limit(const char *word)
{
    int limit = 0;
    while (limit < UCI_LIMIT_COUNT && strcmp(word, limit_kinds[limit].name) != 0) {
        limit++;
    }
    return limit;
}

static bool parse_limit(int limit, const char *word, struct uci_go *go, struct problem *problem)
{
    const struct limit_kind *kind = &limit_kinds[limit];
    char *end = NULL;
    long long value = strtoll(word, &end, 10);
    // Some GUIs send times with a fraction.
    const char *rest = *end == '.' ? end + 1 + strspn(end + 1, "0123456789") : end;
    if (end == word || *rest != '\0') {
        return FAIL(problem, "'%s' needs a number", kind->name);
    }
    if (limit == UCI_PERFT && (value < 0 || value > PERFT_DEPTH_MOST)) {
        return FAIL(problem, "'perft' takes a depth from 0 to %d", PERFT_DEPTH_MOST);
    }
    value = value < kind->least ? kind->least : value;
    go->limits[limit] = (uint64_t)(value > kind->most ? kind->most : value);
    go->has[limit] = true;
    return true;
}

static void add_search_move(struct move_list *list, chess_move move)
{
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            return;
        }
    }
    list->moves[list->count++] = move;
}

bool uci_parse_go(char *arguments, const struct position *position, struct uci_go *go,
                  struct problem *problem)
{
    *go = (struct uci_go){0};
    bool lists_moves = false;
    for (const char *word = uci_next_word(&arguments); *word != '\0';
         word = uci_next_word(&arguments)) {
        int limit = find_limit(word);
        chess_move move = lists_moves ? notation_parse_move(position, word) : NO_MOVE;
        if (limit < UCI_LIMIT_COUNT &&
            !parse_limit(limit, uci_next_word(&arguments), go, problem)) {
            return false;
        }
        if (move != NO_MOVE) {
            add_search_move(&go->search_moves, move);
        }
        lists_moves |= strcmp(word, "searchmoves") == 0;
        go->infinite |= strcmp(word, "infinite") == 0;
        go->ponders |= strcmp(word, "ponder") == 0;
    }
    const bool *has = go->has;
    go->infinite |= !(has[UCI_WHITE_TIME + position->side] || has[UCI_MOVE_TIME] ||
                      has[UCI_DEPTH] || has[UCI_NODES] || has[UCI_MATE] || has[UCI_PERFT]);
    return true;
}
