// Goes through the games of a file, and reads only those that are asked for.
#pragma once

#include "chess_file.h"
#include "chess_readers.h"
#include "chess_source.h"

struct chess_walk {
    struct chess_source *source; // is at the start of `game`
    const struct chess_reader *reader;
    struct span
        game;      // the text of the one that it is at; empty before the first and after the last
    size_t number; // of that game, or else of the last
    size_t binary_line; // the first with a NUL, which no text has; 0 if there was none
};

// CHESS_FORMAT_BY_CONTENT unless the extension tells.
enum chess_format chess_format_of_path(const char *path);

bool chess_walk_start(struct chess_walk *walk, struct chess_source *source,
                      enum chess_format format, struct problem *problem);

// The end of the file is no problem for the first, and is one for the second.
bool chess_walk_next(struct chess_walk *walk, struct problem *problem);
bool chess_walk_to(struct chess_walk *walk, size_t number, struct problem *problem);

// Fails if the game that it is at is binary data.
bool chess_walk_check_text(const struct chess_walk *walk, struct problem *problem);

// Reads the game that it is at, as chess_file.h describes, but leaves `has_next` to the caller.
bool chess_walk_read(const struct chess_walk *walk, const struct chess_language *language,
                     struct chess_game *game, struct problem *problem);
