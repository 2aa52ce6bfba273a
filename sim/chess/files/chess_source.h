// A window that slides over a chess file, so that a database of any size is read only as far as
// the wanted game, in constant memory.
//
// The window shows the file with line feeds for line ends, and UTF-16 as UTF-8. Other bytes stay
// as they are until a game is taken out: a database that was joined from many files has no one
// encoding, so each game is decoded by itself.
#pragma once

#include "encoding.h"
#include "span.h"

#include <stdio.h>

// The most text that one game may have.
#define SOURCE_GAME_LIMIT (1 << 20)

struct chess_source {
    FILE *file;         // NULL for text in memory
    struct span unread; // of that text
    const char *name;   // for messages
    size_t line;        // of the first byte ahead, from 1
    struct text_buffer window;
    size_t passed; // bytes of the window that lie behind
    enum text_form form;
    bool after_carriage_return;
};

bool source_open(struct chess_source *source, const char *path, struct problem *problem);
struct chess_source source_of_text(struct span text, const char *name);
void source_close(struct chess_source *source);

// Shows the rest of the file, or more than SOURCE_GAME_LIMIT bytes of it. The span is good until
// the next look.
bool source_look(struct chess_source *source, struct span *ahead, struct problem *problem);

// Moves on to `end`, which lies in the span of the last look. Refuses to pass more than one game
// may hold, or a NUL, which no text has.
bool source_pass(struct chess_source *source, const char *end, struct problem *problem);

// The same, and puts what was passed into the empty `text` as UTF-8. For `fallback` see encoding.h.
bool source_take(struct chess_source *source, const char *end, const char *fallback,
                 struct text_buffer *text, struct problem *problem);

// Puts "NAME:LINE: " before the problem's text and is false.
bool source_blame(const struct chess_source *source, size_t line, struct problem *problem);
