// One game on the host: tags, a start position, legal moves, and the text that goes with them.
// chess_file.h reads it and pgn_write.h writes it.
//
// plies[0] is the start and plies[n] the game after its nth move, up to plies[ply_count]. Read
// the fields freely; `result` may be assigned. All text is valid UTF-8 on one line, with no
// control characters and no runs of blanks.
#pragma once

#include "lettering.h"
#include "position.h"
#include "problem.h"
#include "span.h"
#include "text_buffer.h"

#include <stddef.h>

// For files. No game is longer, since the 75-move rule ends each before ply 17,700.
#define CHESS_PLY_LIMIT 20000
#define CHESS_TAG_LIMIT 200

enum chess_result {
    CHESS_UNFINISHED,
    CHESS_WHITE_WINS,
    CHESS_BLACK_WINS,
    CHESS_DRAWN,
};

struct chess_tag {
    char *name;
    char *value;
};

struct chess_ply {
    chess_move move;               // NO_MOVE at the start
    struct position position;      // after the move
    size_t line;                   // of the move in its file; 0 if there is no file
    struct text_buffer comment;    // for people to read
    struct text_buffer glyphs;     // for export: "$1 $14"
    struct text_buffer annotation; // for export: the comments and variations, as PGN in English
    char *new_title;               // NULL unless the title changes here
};

struct chess_game {
    struct chess_ply *plies;
    size_t ply_count;
    size_t ply_capacity;
    struct chess_tag *tags; // but not Result, SetUp and FEN, which follow from the other fields
    size_t tag_count;
    size_t tag_capacity;
    enum chess_result result;
    bool has_next;          // its file holds a further game
    struct problem warning; // what the reader assumed or doubted; its text is empty if nothing
};

// "12. Nf3" or "12... Nf6".
struct move_name {
    char text[24];
};

// --- Building

// `start` is a valid position, or NULL for the initial one.
void chess_game_start(struct chess_game *game, const struct position *start);

// The same, and plays the moves, which must be legal.
void chess_game_from_moves(struct chess_game *game, const struct position *start,
                           const chess_move *moves, size_t count, enum chess_result result);

// Starts `copy` as the game up to this ply, with its tags and annotations. One that stops short of
// the end has no result.
void chess_game_copy(struct chess_game *copy, const struct chess_game *game, size_t ply);

// Also takes a game that is all zeros, and leaves one.
void chess_game_free(struct chess_game *game);

// The move must be legal.
void chess_game_play(struct chess_game *game, chess_move move);

// Plays a move as san_read_lettered() understands it, and keeps its marks. The problem names the
// move by number and text.
bool chess_game_play_text(struct chess_game *game, struct span text, size_t line,
                          struct lettering *lettering, struct problem *problem);

// Adds to the game's warning.
PRINTF_LIKE(2) void chess_game_warn(struct chess_game *game, const char *format, ...);

// `name` is letters, digits and underscores. An earlier value is replaced.
void chess_game_set_tag(struct chess_game *game, const char *name, const char *value);

// --- Annotating the last ply

void chess_game_set_title(struct chess_game *game, struct span title);

// Commands for other programs, such as [%clk 0:03:00], are kept for export only.
void chess_game_add_comment(struct chess_game *game, struct span comment);

// These are kept for export only. An aside is text that is exported as a comment. `marks` are
// those of move_marks.h, and `moves` is PGN that is legal in place of the last move.
void chess_game_add_aside(struct chess_game *game, struct span aside);
void chess_game_add_glyph(struct chess_game *game, int glyph);
void chess_game_add_marks(struct chess_game *game, struct span marks);
void chess_game_add_variation(struct chess_game *game, struct span moves);

// Gives the last ply the comments, glyphs and variations of the same ply of `original`, which has
// the same moves so far.
void chess_game_copy_annotations(struct chess_game *game, const struct chess_game *original);

// --- Reading

// NULL if the game has no such tag.
const char *chess_game_tag(const struct chess_game *game, const char *name);

// What to show after this many plies, or "". A title stays in force until the next one.
const char *chess_game_comment(const struct chess_game *game, size_t ply);
const char *chess_game_title(const struct chess_game *game, size_t ply);

// `ply` is from 1.
struct move_name chess_game_move_name(const struct chess_game *game, size_t ply);

const struct position *chess_game_last_position(const struct chess_game *game);

// Whether it starts from anything but the initial position.
bool chess_game_is_set_up(const struct chess_game *game);

// As in PGN: "1-0", "0-1", "1/2-1/2" or "*".
const char *chess_result_text(enum chess_result result);
