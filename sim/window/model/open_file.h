// The chess file that the user goes through, one game at a time. Start with a zeroed struct.
//
// Reading makes a game the incoming one, which JOB_LOAD then types into the device. A read that
// fails says why in the notice, offers a later game if there is one, and leaves the present game
// alone.
#pragma once

#include "chess_file.h"
#include "game_browser.h"
#include "notice.h"

struct game_place {
    char *path;    // NULL for pasted text
    size_t number; // from 1; 0 for a position that was set up
};

struct open_file {
    const struct chess_language *language; // of piece letters; NULL if the moves decide
    struct game_browser browser;
    struct game_place loaded;
    struct game_place refused; // the game that was last found faulty, until another is loaded
    char *refused_text;        // if that was pasted

    struct chess_game incoming;
    struct game_place incoming_place;
};

bool open_file_read(struct open_file *file, const char *path, size_t number, struct notice *notice);
bool open_file_read_text(struct open_file *file, const char *text, struct notice *notice);

void open_file_take_position(struct open_file *file, const struct position *position);

// The game after or before the loaded one. After a faulty game, a second call goes past it.
bool open_file_read_neighbour(struct open_file *file, bool next, struct notice *notice);

// The game that an offer names, from where the faulty one was.
bool open_file_read_offered(struct open_file *file, size_t number, struct notice *notice);

// The incoming game is on the device now.
void open_file_note_loaded(struct open_file *file);

void open_file_free(struct open_file *file);
