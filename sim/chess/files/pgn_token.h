// The tokens of PGN. It works on UTF-8 and on single-byte text alike and never fails: what is
// malformed is a token too, so that a broken game can be passed on the way to a later one.
#pragma once

#include "chess_game.h"
#include "span.h"

enum pgn_token_kind {
    PGN_END,
    PGN_TAG,
    PGN_BROKEN_TAG,
    PGN_COMMENT,
    PGN_UNCLOSED_COMMENT,
    PGN_VARIATION_START,
    PGN_VARIATION_END,
    PGN_MOVE_NUMBER,
    PGN_GLYPH, // $1
    PGN_RESULT,
    PGN_WRAPPER, // what a forum or a web page puts round a game: [pgn], </pre>, ```
    PGN_WORD,    // a move, if all is well
};

struct pgn_token {
    enum pgn_token_kind kind;
    struct span text;         // all of it
    struct span name;         // of a tag
    struct span value;        // of a tag, with its escapes; of a comment or glyph, without marks
    enum chess_result result; // of a result
    size_t line;              // where it starts
};

struct pgn_scanner {
    struct span rest;
    size_t line;
};

struct pgn_token pgn_next_token(struct pgn_scanner *scanner);

// Goes past a variation whose ( was the last token. Returns the token that ends it: its ), or else
// an unclosed comment or the end.
struct pgn_token pgn_pass_variation(struct pgn_scanner *scanner);

// Appends a tag's value without its escapes.
void pgn_append_value(struct span value, struct text_buffer *text);

// True if the word is a result, such as `1-0`, `½-½` or `*`.
bool pgn_parse_result(struct span word, enum chess_result *result);
