// The games of a file as a list, from which any one is read without passing the others again.
//
// A database is listed a little at a time, so its first games can be shown, searched and read at
// once. A faulty game has its row like any other, and tells of its fault when it is read. The
// numbers are those of chess_file.h.
#pragma once

#include "chess_game.h"
#include "game_list.h"

struct chess_index;

// Lists the first games. NULL if there is none, or if the file cannot be read more than once, as a
// pipe cannot.
struct chess_index *chess_index_open(const char *path, struct problem *problem);

// NULL is allowed.
void chess_index_close(struct chess_index *index);

// Lists some more games, in about a millisecond. False once there are no more.
bool chess_index_extend(struct chess_index *index);
bool chess_index_is_complete(const struct chess_index *index);

// How much of the file is listed, from 0 to 100.
int chess_index_percent(const struct chess_index *index);

// Why a complete list ends before its file does, or "".
const char *chess_index_shortfall(const struct chess_index *index);

// Always the same list. The caller may search it.
struct game_list *chess_index_list(struct chess_index *index);

// As chess_file_read_in(), for a game of the list. It is refused if the file no longer has it in
// its place.
bool chess_index_read(const struct chess_index *index, size_t number,
                      const struct chess_language *language, struct chess_game *game,
                      struct problem *problem);
