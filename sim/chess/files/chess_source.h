// A window that slides over a chess file, so that a database of any size is read only as far as
// the wanted game, in constant memory. A gzip file is unpacked on the way.
//
// The window shows the file with line feeds for line ends, plain spaces for Unicode's others, and
// UTF-16 as UTF-8. Other bytes stay as they are: a database that was joined from many files has no
// one encoding, so each game is decoded by itself.
#pragma once

#include "encoding.h"
#include "span.h"

#include <stdint.h>

#define SOURCE_UNPACKED_LIMIT (1 << 30)

// A place in a file from which reading can start again.
struct source_mark {
    uint64_t bytes_read;
    uint64_t offset;
    bool after_carriage_return;
};

struct chess_source {
    struct gzFile_s *file; // NULL for text in memory
    struct span unread;    // of that text
    const char *name;      // for messages
    size_t line;           // of the first byte ahead, from 1
    uint64_t offset;       // of that byte, in the text as the window shows it
    struct text_buffer window;
    size_t passed;       // bytes of the window that lie behind
    uint64_t bytes_read; // after unpacking
    enum text_form form;
    bool after_carriage_return;
    bool has_carriage_returns;
    bool is_all_read;
    struct problem cut; // why the window ends before the file's text does; empty if it does not
    struct source_mark *marks; // of what was read, in order
    size_t mark_count;
    size_t mark_capacity;
};

// Either needs source_close(), even after a failure.
bool source_open(struct chess_source *source, const char *path, struct problem *problem);
struct chess_source source_of_text(struct span text, const char *name);
void source_close(struct chess_source *source);

// Keeps only what source_seek() needs of it. On Windows an open file cannot be replaced or deleted.
void source_release_file(struct chess_source *source);

// Shows the rest of the file, or more than `reach` bytes of it. The span is good until the next
// look.
bool source_look(struct chess_source *source, size_t reach, struct span *ahead,
                 struct problem *problem);

// Moves on to `end`, which lies in the span of the last look.
void source_pass(struct chess_source *source, const char *end);

// On Windows, zlib's positions in a file have 32 bits.
bool source_can_seek_to(uint64_t position);

// Moves a source that was just opened to an offset that `earlier` has passed in the same file,
// reading next to nothing of what lies before it. The caller sets the line.
bool source_seek(struct chess_source *source, const struct chess_source *earlier, uint64_t offset,
                 struct problem *problem);

// Puts "NAME:LINE: " before the problem's text and is false.
bool source_blame(const struct chess_source *source, size_t line, struct problem *problem);
