#include "pgn_token.h"

#include "allocation.h"
#include "typography.h"

#include <ctype.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// The bytes of the longest letter that a promotion in brackets can have: a figurine.
#define LETTER_BYTES_MOST 3

// A byte by itself is the same character in Windows-1252.
static const char *const ellipses[] = {"…", "\x85"};
static const char *const halves[] = {"1/2", "½", "\xBD", "0.5", "0,5", "1⁄2"};

// The names in the markup of forums and web pages, as in [pgn], [/b] or <br>.
static const char *const wrappers[] = {"pgn", "code", "pre", "quote", "spoiler", "textarea"};
static const char *const stylings[] = {"b", "i", "u", "p", "br", "em", "strong", "div", "span"};

// Most bytes of a database are these, and asking first spares them every other question.
static bool is_plain(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

// --- Results

// A side's points in halves, or -1.
static int take_points(struct span *text)
{
    if (span_skip_one_of(text, halves, COUNT_OF(halves))) {
        return 1;
    }
    if (span_skip(text, "1")) {
        return 2;
    }
    return span_skip(text, "0") ? 0 : -1;
}

static bool take_result(struct span *text, enum chess_result *result)
{
    static const enum chess_result by_white_points[] = {CHESS_BLACK_WINS, CHESS_DRAWN,
                                                        CHESS_WHITE_WINS};
    if (span_skip(text, "*")) {
        *result = CHESS_UNFINISHED;
        return true;
    }
    int white = take_points(text);
    if (white < 0) {
        return false;
    }
    *result = by_white_points[white];
    struct span rest = *text;
    span_take_while(&rest, " ");
    if (!typography_skip_dash(&rest) && !span_skip(&rest, ":")) {
        return *result == CHESS_DRAWN;
    }
    span_take_while(&rest, " ");
    *text = rest;
    return take_points(text) == 2 - white;
}

bool pgn_parse_result(struct span word, enum chess_result *result)
{
    enum chess_result found;
    bool is_result = take_result(&word, &found) && span_is_empty(word);
    if (is_result) {
        *result = found;
    }
    return is_result;
}

// --- Blanks and markup

static bool is_blank(char byte)
{
    return (unsigned char)byte <= ' ' || byte == ',';
}

static bool skip_wide_blank(struct span *rest)
{
    return typography_skip_space(rest) || span_skip_one_of(rest, ellipses, COUNT_OF(ellipses));
}

// [name], [/name], [name=value] or [name option=value], or the same in angle brackets.
static bool skip_markup(struct span *text, const char *const *names, size_t count)
{
    struct span rest = *text;
    const char *closer = span_starts_with(rest, "[") ? "]" : ">";
    if (!span_skip(&rest, "[") && !span_skip(&rest, "<")) {
        return false;
    }
    span_skip(&rest, "/");
    struct span name = span_take_while(&rest, LETTERS);
    if (span_starts_with(rest, " \"")) {
        return false;
    }
    size_t i = 0;
    while (i < count && !span_is_any_case(name, names[i])) {
        i++;
    }
    if (i == count) {
        return false;
    }
    span_take_until(&rest, "[]<>\n");
    if (!span_skip(&rest, closer)) {
        return false;
    }
    *text = rest;
    return true;
}

static bool skip_wrapper(struct span *rest)
{
    if (!span_starts_with(*rest, "`")) {
        return skip_markup(rest, wrappers, COUNT_OF(wrappers));
    }
    span_take_while(rest, "`");
    struct span after_name = *rest;
    span_take_while(&after_name, LETTERS);
    if (span_starts_with(after_name, "\n")) {
        *rest = after_name;
    }
    return true;
}

// Stray dots, as in `12. ... e5`, count as blanks. So do a line that `%` escapes, the `>` that
// quotes a mail, and styling.
static void skip_blanks(struct pgn_scanner *scanner)
{
    struct span *rest = &scanner->rest;
    while (!span_is_empty(*rest)) {
        char byte = *rest->start;
        if (is_blank(byte) || byte == '.' || byte == '>') {
            scanner->line += byte == '\n';
            rest->start++;
        } else if (byte == '%') {
            span_take_until(rest, "\n");
        } else if (is_plain(byte) ||
                   !(skip_wide_blank(rest) || span_skip(rest, "**") || span_skip(rest, "&nbsp;") ||
                     skip_markup(rest, stylings, COUNT_OF(stylings)))) {
            return;
        }
    }
}

// --- Tags and comments

static void skip_spaces(struct span *rest)
{
    while (span_skip(rest, " ") || span_skip(rest, "\t") || span_skip(rest, "\xA0")) {
    }
}

// Only a word processor's opening quote has such a closing one. Elsewhere the bytes that
// Windows-1252 has for it are parts of other characters.
static bool skip_tag_end(struct span *rest, bool is_typeset)
{
    struct span after = *rest;
    if (!(is_typeset ? typography_skip_quote(&after) : span_skip(&after, "\""))) {
        return false;
    }
    skip_spaces(&after);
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
    if (!typography_skip_quote(&after)) {
        return false;
    }
    value->start = after.start;
    while (!span_is_empty(after) && *after.start != '\n') {
        if (is_plain(*after.start) || *after.start == ' ') {
            after.start++;
            continue;
        }
        value->end = after.start;
        if (skip_tag_end(&after, *rest->start != '"')) {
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
    skip_spaces(rest);
    bool has_name = span_starts_with_one_of(*rest, LETTERS);
    token->name = span_take_while(rest, LETTERS DIGITS "_");
    skip_spaces(rest);
    // The second try is for a value that ends in a bare backslash, such as a DOS path.
    if (has_name &&
        (scan_tag_value(rest, true, &token->value) || scan_tag_value(rest, false, &token->value))) {
        return PGN_TAG;
    }
    span_take_until(rest, "\n");
    return has_name ? PGN_BROKEN_TAG : PGN_WORD;
}

static bool starts_with_tag(struct span rest)
{
    struct pgn_token tag;
    span_take_while(&rest, " \t");
    return span_skip(&rest, "[") && scan_tag(&rest, &tag) == PGN_TAG;
}

// Whether a game begins after this line feed. A comment that is sound may quote the like of one.
static bool is_before_game(struct span rest, bool is_comment_sound)
{
    span_skip(&rest, "\n");
    if (!is_comment_sound && starts_with_tag(rest)) {
        return true;
    }
    span_take_while(&rest, " \t");
    return span_skip(&rest, "\n") &&
           (starts_with_tag(rest) || (!is_comment_sound && span_starts_with(rest, "1.")));
}

// A lost brace must not make the next game part of this one.
static enum pgn_token_kind scan_comment(struct span *rest, struct pgn_token *token)
{
    struct span next_brace = *rest;
    span_take_until(&next_brace, "{}");
    bool is_sound = span_starts_with(next_brace, "}");
    token->value.start = rest->start;
    while (!span_is_empty(*rest) && *rest->start != '}') {
        if (*rest->start == '\n' && is_before_game(*rest, is_sound)) {
            break;
        }
        rest->start++;
    }
    token->value.end = rest->start;
    return span_skip(rest, "}") ? PGN_COMMENT : PGN_UNCLOSED_COMMENT;
}

// --- Words

static void skip_bracketed_promotion(struct span *rest)
{
    struct span after = *rest;
    if (!span_skip(&after, "(") || span_starts_with_one_of(after, "!?=+#")) {
        return;
    }
    struct span letter = span_take_until(&after, BLANKS DIGITS "(){");
    size_t most = span_starts_with_one_of(letter, LETTERS) ? 1 : LETTER_BYTES_MOST;
    if (!span_is_empty(letter) && span_length(letter) <= most && span_skip(&after, ")")) {
        span_take_while(&after, "+#!?");
        *rest = after;
    }
}

// Within a word, the byte of a no-break space in Windows-1252 is that only after an ASCII one.
static bool ends_word(struct span rest)
{
    if (span_is_empty(rest) || is_blank(*rest.start)) {
        return true;
    }
    return !is_plain(*rest.start) && (span_starts_with_one_of(rest, "{}()[;$*`&") ||
                                      (*rest.start == '<' && !span_starts_with(rest, "<>")) ||
                                      (*rest.start == '\xA0' && (signed char)rest.start[-1] >= 0));
}

// A result may have spaces in it, and a full stop after it.
static bool scan_result(struct span *rest, struct pgn_token *token)
{
    struct span after = *rest;
    if (isalpha((unsigned char)*rest->start) || !take_result(&after, &token->result) ||
        !(ends_word(after) || span_starts_with_one_of(after, ".!") || *rest->start == '*')) {
        return false;
    }
    *rest = after;
    return true;
}

// The usual move number. No result looks like it, since only 0.5 has a dot.
static bool skip_dotted_number(struct span *rest)
{
    const char *end = rest->start;
    while (end < rest->end && *end >= '0' && *end <= '9') {
        end++;
    }
    bool is_number = end > rest->start && *rest->start != '0' && end < rest->end && *end == '.';
    rest->start = is_number ? end : rest->start;
    return is_number;
}

static enum pgn_token_kind scan_word(struct span *rest, struct pgn_token *token)
{
    if (skip_dotted_number(rest)) {
        return PGN_MOVE_NUMBER;
    }
    if (scan_result(rest, token)) {
        return PGN_RESULT;
    }
    struct span after_digits = *rest;
    struct span digits = span_take_while(&after_digits, DIGITS);
    // Without a dot, zeros begin a castling or a null move.
    bool is_number =
        !span_is_empty(digits) && (*digits.start != '0' || span_starts_with(after_digits, ".")) &&
        (ends_word(after_digits) || *after_digits.start == '.' ||
         isalpha((unsigned char)*after_digits.start) || skip_wide_blank(&after_digits));
    if (is_number) {
        rest->start = digits.end;
        return PGN_MOVE_NUMBER;
    }
    do {
        rest->start++;
    } while (!ends_word(*rest));
    skip_bracketed_promotion(rest);
    return PGN_WORD;
}

static enum pgn_token_kind scan(struct span *rest, struct pgn_token *token)
{
    if (span_is_empty(*rest)) {
        return PGN_END;
    }
    if (is_plain(*rest->start)) {
        return scan_word(rest, token);
    }
    if (skip_wrapper(rest)) {
        return PGN_WRAPPER;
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
        token->value = span_take_while(rest, DIGITS);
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

struct pgn_token pgn_pass_variation(struct pgn_scanner *scanner)
{
    for (size_t depth = 1;;) {
        struct pgn_token token = pgn_next_token(scanner);
        depth += token.kind == PGN_VARIATION_START;
        depth -= token.kind == PGN_VARIATION_END;
        if (depth == 0 || token.kind == PGN_UNCLOSED_COMMENT || token.kind == PGN_END) {
            return token;
        }
    }
}

void pgn_append_value(struct span value, struct text_buffer *text)
{
    while (!span_is_empty(value)) {
        if (span_starts_with(value, "\\\"") || span_starts_with(value, "\\\\")) {
            value.start++;
        }
        text_append_char(text, *value.start++);
    }
}
