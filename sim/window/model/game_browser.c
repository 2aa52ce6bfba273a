#include "game_browser.h"

#include "allocation.h"
#include "chess_file.h"
#include "data_folder.h"
#include "files.h"
#include "game_file.h"
#include "host_clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STEPS_A_FRAME 40 // of up to about a millisecond each

bool game_browser_open_file(struct game_browser *browser, const char *path, struct problem *problem)
{
    struct chess_index *index = chess_index_open(path, problem);
    if (index == NULL) {
        return false;
    }
    char *own_path = allocate_text(path);
    game_browser_free(browser);
    *browser = (struct game_browser){chess_index_list(index), host_clock_now(), .path = own_path,
                                     .index = index};
    game_browser_extend(browser);
    return true;
}

// Folders come first in the list, so the games are its last entries.
static size_t count_kept(const struct folder_list *files)
{
    size_t count = 0;
    while (count < files->count && count < GAME_LIST_LIMIT &&
           !files->entries[files->count - 1 - count].is_folder) {
        count++;
    }
    return count;
}

bool game_browser_open_kept(struct game_browser *browser, struct problem *problem)
{
    struct folder_list files = {0};
    char *folder = data_folder_path(GAMES_FOLDER, problem);
    bool has_any =
        folder != NULL && folder_list_enter(&files, folder, problem) && count_kept(&files) > 0;
    free(folder);
    if (!has_any) {
        folder_list_free(&files);
        return FAIL(problem, "no game has been kept yet");
    }
    game_browser_free(browser);
    *browser = (struct game_browser){&browser->kept, host_clock_now(), .kept_files = files,
                                     .kept_count = count_kept(&files)};
    game_browser_extend(browser);
    return true;
}

char *game_browser_locate(const struct game_browser *browser, size_t *number)
{
    const struct folder_list *files = &browser->kept_files;
    if (browser->index != NULL) {
        return allocate_text(browser->path);
    }
    const char *name = files->entries[files->count - *number].name;
    *number = 1;
    return folder_list_path(files, name);
}

// A file that cannot be read has its row too, and tells why when it is chosen.
static void list_kept_game(struct game_browser *browser)
{
    size_t number = browser->kept.count + 1;
    char *path = game_browser_locate(browser, &number);
    struct chess_game game;
    struct problem problem;
    if (chess_file_read(path, number, &game, &problem)) {
        game_list_add_game(&browser->kept, &game);
        chess_game_free(&game);
    } else {
        const struct span fields[GAME_FIELD_COUNT] = {[GAME_CAPTION] = span_of(path_name(path))};
        game_list_add(&browser->kept, fields);
    }
    free(path);
}

bool game_browser_is_working(const struct game_browser *browser)
{
    return browser->index != NULL ? !chess_index_is_complete(browser->index)
                                  : browser->kept.count < browser->kept_count;
}

bool game_browser_extend(struct game_browser *browser)
{
    bool was_working = game_browser_is_working(browser);
    for (int step = 0; step < STEPS_A_FRAME && game_browser_is_working(browser); step++) {
        if (browser->index != NULL) {
            chess_index_extend(browser->index);
        } else {
            list_kept_game(browser);
        }
    }
    return was_working;
}

int game_browser_percent(const struct game_browser *browser)
{
    return browser->index != NULL ? chess_index_percent(browser->index)
                                  : (int)(100 * browser->kept.count / browser->kept_count);
}

void game_browser_search(struct game_browser *browser, const char *query)
{
    snprintf(browser->query, sizeof browser->query, "%s", query);
    game_list_search(browser->list, query);
}

void game_browser_free(struct game_browser *browser)
{
    free(browser->path);
    chess_index_close(browser->index);
    folder_list_free(&browser->kept_files);
    game_list_free(&browser->kept);
    *browser = (struct game_browser){0};
}
