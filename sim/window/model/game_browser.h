// The games that the user chooses from: those of one file, or the kept ones, with the newest first.
// The list grows bit by bit, so that it can be used at once. Start with a zeroed struct.
#pragma once

#include "chess_index.h"
#include "folder_list.h"
#include "ui_state.h"

struct game_browser {
    struct game_list *list; // NULL before the first is opened
    int64_t opened_at;      // on the host's clock; it tells one list from the next
    char query[UI_TEXT_SIZE];

    // A file's games
    char *path;
    struct chess_index *index;

    // The kept games
    struct folder_list kept_files;
    size_t kept_count;
    struct game_list kept;
};

// On failure both leave the former list.
bool game_browser_open_file(struct game_browser *browser, const char *path,
                            struct problem *problem);
bool game_browser_open_kept(struct game_browser *browser, struct problem *problem);

// Lists further games for as long as a frame may wait. False if there were none.
bool game_browser_extend(struct game_browser *browser);
bool game_browser_is_working(const struct game_browser *browser);

// How much is listed, from 0 to 100.
int game_browser_percent(const struct game_browser *browser);

void game_browser_search(struct game_browser *browser, const char *query);

// The file that holds the game of this number in the list, and its number there. The caller frees
// the path.
char *game_browser_locate(const struct game_browser *browser, size_t *number);

void game_browser_free(struct game_browser *browser);
