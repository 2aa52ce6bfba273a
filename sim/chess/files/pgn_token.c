#include "pgn_token.h"

#include "allocation.h"

#include <ctype.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define NO_BREAK_SPACE "\xC2\xA0"

// Joined files bring byte-order marks and Ctrl-Z along, and web pages bring the rest. A byte by
// itself is the same character in Windows-1252.
static const char *const wide_blanks[] = {
    "\xEF\xBB\xBF", NO_BREAK_SPACE, "\xA0", "…", "\x85", "\xE2\x80\x8B",
};

static const struct {
    const char *text;
    enum chess_result result;
} results[] = {
    {"*", CHESS_UNFINISHED},    {"1-0", CHESS_WHITE_WINS},   {"0-1", CHESS_BLACK_WINS},
    {"1/2-1/2", CHESS_DRAWN},   {"1:0", CHESS_WHITE_WINS},   {"0:1", CHESS_BLACK_WINS},
    {"1–0", CHESS_WHITE_WINS},  {"0–1", CHESS_BLACK_WINS},   {"1/2–1/2", CHESS_DRAWN},
    {"½-½", CHESS_DRAWN},       {"½–½", CHESS_DRAWN},        {"1/2", CHESS_DRAWN},
    {"\xBD-\xBD", CHESS_DRAWN}, {"1 - 0", CHESS_WHITE_WINS}, {"0 - 1", CHESS_BLACK_WINS},
    {"1/2 - 1/2", CHESS_DRAWN},
};

bool pgn_parse_result(struct span word, enum chess_result *result)
{
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        if (span_is(word, results[i].text)) {
            *result = results[i].result;
            return true;
        }
    }
    return false;
}

static bool is_blank(char byte)
{
    return (unsigned char)byte <= ' ' || byte == ',';
}

static bool skip_wide_blank(struct span *rest)
{
    for (size_t i = 0; i < COUNT_OF(wide_blanks) && (signed char)*rest->start < 0; i++) {
        if (span_skip(rest, wide_blanks[i])) {
            return true;
        }
    }
    return false;
}

// Stray dots, as in `12. ... e5`, count as blanks, and so does a line that `%` escapes.
static void skip_blanks(struct pgn_scanner *scanner)
{
    struct span *rest = &scanner->rest;
    while (!span_is_empty(*rest)) {
        char byte = *rest->start;
        if (is_blank(byte) || byte == '.') {
            scanner->line += byte == '\n';
            rest->start++;
        } else if (byte == '%') {
            span_take_until(rest, "\n");
        } else if (!skip_wide_blank(rest)) {
            return;
        }
    }
}

static bool skip_tag_end(struct span *rest)
{
    struct span after = *rest;
    if (!span_skip(&after, "\"")) {
        return false;
    }
    span_take_while(&after, " \t");
    if (!span_skip(&after, "]")) {
        return false;
    }
    *rest = after;
    return true;
}

// Only a quote before the bracket ends the value, since many programs do not escape quotes.
static bool scan_tag_value(struct span *rest, bool with_escapes, struct span *value)
{
    struct span after = *rest;
    while (!span_is_empty(after) && *after.start != '\n') {
        *value = (struct span){rest->start, after.start};
        if (skip_tag_end(&after)) {
            *rest = after;
            return true;
        }
        if (!with_escapes || !(span_skip(&after, "\\\"") || span_skip(&after, "\\\\"))) {
            after.start++;
        }
    }
    return false;
}

static enum pgn_token_kind scan_tag(struct span *rest, struct pgn_token *token)
{
    span_take_while(rest, " \t");
    bool has_name = span_starts_with_one_of(*rest, LETTERS);
    token->name = span_take_while(rest, LETTERS DIGITS "_");
    span_take_while(rest, " \t");
    // The second try is for a value that ends in a bare backslash, such as a DOS path.
    if (has_name && span_skip(rest, "\"") &&
        (scan_tag_value(rest, true, &token->value) || scan_tag_value(rest, false, &token->value))) {
        return PGN_TAG;
    }
    span_take_until(rest, "\n");
    return has_name ? PGN_BROKEN_TAG : PGN_WORD;
}

static bool is_tag_after_blank_line(struct span rest)
{
    span_skip(&rest, "\n");
    struct pgn_token tag;
    if (!span_is_empty(span_trimmed(span_take_line(&rest)))) {
        return false;
    }
    span_take_while(&rest, " \t");
    return span_skip(&rest, "[") && scan_tag(&rest, &tag) == PGN_TAG;
}

// A lost brace must not make the next game part of this one.
static enum pgn_token_kind scan_comment(struct span *rest, struct pgn_token *token)
{
    token->value.start = rest->start;
    while (!span_is_empty(*rest) && *rest->start != '}') {
        if (*rest->start == '\n' && is_tag_after_blank_line(*rest)) {
            break;
        }
        rest->start++;
    }
    token->value.end = rest->start;
    return span_skip(rest, "}") ? PGN_COMMENT : PGN_UNCLOSED_COMMENT;
}

static bool skip_bracketed_promotion(struct span *rest)
{
    return span_skip(rest, "(Q)") || span_skip(rest, "(R)") || span_skip(rest, "(B)") ||
           span_skip(rest, "(N)");
}

static bool ends_word(struct span rest)
{
    if (span_is_empty(rest) || is_blank(*rest.start)) {
        return true;
    }
    return !isalnum((unsigned char)*rest.start) &&
           (span_starts_with_one_of(rest, "{}()[;$*") || span_starts_with(rest, NO_BREAK_SPACE));
}

// A result may have spaces in it, and a full stop after it.
static bool scan_result(struct span *rest, struct pgn_token *token)
{
    for (size_t i = 0; i < COUNT_OF(results) && !isalpha((unsigned char)*rest->start); i++) {
        struct span after = *rest;
        bool matches = span_skip(&after, results[i].text);
        bool stands_alone = ends_word(after) || *after.start == '.' || *rest->start == '*';
        // "1/2" must not take the start of "1/2 - 1/2".
        if (matches && stands_alone && !span_starts_with(after, " - ")) {
            token->result = results[i].result;
            *rest = after;
            return true;
        }
    }
    return false;
}

static enum pgn_token_kind scan_word(struct span *rest, struct pgn_token *token)
{
    if (scan_result(rest, token)) {
        return PGN_RESULT;
    }
    struct span after_digits = *rest;
    struct span digits = span_take_while(&after_digits, DIGITS);
    // Anything else after digits makes a castling.
    bool is_number =
        !span_is_empty(digits) && *digits.start != '0' &&
        (ends_word(after_digits) || *after_digits.start == '.' ||
         isalpha((unsigned char)*after_digits.start) || skip_wide_blank(&after_digits));
    if (is_number) {
        rest->start = digits.end;
        return PGN_MOVE_NUMBER;
    }
    do {
        rest->start++;
    } while (!ends_word(*rest));
    if (skip_bracketed_promotion(rest)) {
        span_take_while(rest, "+#!?");
    }
    return PGN_WORD;
}

static enum pgn_token_kind scan(struct span *rest, struct pgn_token *token)
{
    if (span_is_empty(*rest)) {
        return PGN_END;
    }
    switch (*rest->start++) {
    case '[':
        return scan_tag(rest, token);
    case '{':
        return scan_comment(rest, token);
    case ';':
        token->value = span_take_until(rest, "\n");
        return PGN_COMMENT;
    case '(':
        return PGN_VARIATION_START;
    case ')':
        return PGN_VARIATION_END;
    case '$':
        span_take_while(rest, DIGITS);
        return PGN_GLYPH;
    default:
        rest->start--;
        return scan_word(rest, token);
    }
}

struct pgn_token pgn_next_token(struct pgn_scanner *scanner)
{
    skip_blanks(scanner);
    struct pgn_token token = {.text.start = scanner->rest.start, .line = scanner->line};
    token.kind = scan(&scanner->rest, &token);
    token.text.end = scanner->rest.start;
    scanner->line += span_count(token.text, '\n');
    return token;
}
