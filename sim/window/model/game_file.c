#include "game_file.h"

#include "chess_file.h"
#include "data_folder.h"
#include "file_system.h"
#include "files.h"
#include "folder_list.h"
#include "new_files.h"
#include "pgn_write.h"

#include <stdlib.h>
#include <string.h>

#define STEM "game"
#define NEWEST_FILES 50 // a game that is older than these is merely kept twice

static bool holds(const char *path, const struct text_buffer *text)
{
    struct text_buffer contents = {0};
    struct problem ignored;
    bool same = file_facts_of(path).type == FILE_REGULAR &&
                file_read(path, text->length, &contents, &ignored) &&
                strcmp(text_string(&contents), text_string(text)) == 0;
    text_free(&contents);
    return same;
}

static bool store(struct game_file *file, const struct text_buffer *text, struct problem *problem)
{
    if (file->path != NULL && holds(file->path, text)) {
        return true;
    }
    if (file->path == NULL || (file_exists(file->path) && !holds(file->path, &file->written))) {
        free(file->path);
        file->path = new_data_file(GAMES_FOLDER, STEM, ".pgn", problem);
    }
    return file->path != NULL && file_write(file->path, text->bytes, text->length, problem);
}

bool game_file_update(struct game_file *file, const struct chess_game *game,
                      struct problem *problem)
{
    struct text_buffer text = {0};
    pgn_write(game, &text);
    bool stored = store(file, &text, problem);
    text_free(stored ? &file->written : &text);
    if (stored) {
        file->written = text;
    }
    return stored;
}

// Only if writing the game gives the file again can that be extended with nothing lost.
static bool read_unchanged(struct game_file *file, struct chess_game *game)
{
    struct problem ignored;
    if (!chess_file_read(file->path, 1, game, &ignored)) {
        return false;
    }
    pgn_write(game, &file->written);
    return holds(file->path, &file->written);
}

bool game_file_find(struct game_file *file, struct chess_game *game,
                    bool (*is_wanted)(const struct chess_game *game, const void *context),
                    const void *context)
{
    struct problem ignored;
    struct folder_list list = {0};
    char *folder = data_folder_path(GAMES_FOLDER, &ignored);
    bool listed = folder != NULL && folder_list_enter(&list, folder, &ignored);
    bool found = false;
    for (size_t i = list.count, tried = 0; listed && !found && i-- > 0 && tried < NEWEST_FILES;) {
        if (strncmp(list.entries[i].name, STEM "-", strlen(STEM "-")) != 0) {
            continue;
        }
        file->path = path_within(folder, list.entries[i].name);
        found = read_unchanged(file, game) && is_wanted(game, context);
        if (!found) {
            game_file_free(file);
            chess_game_free(game);
        }
        tried++;
    }
    folder_list_free(&list);
    free(folder);
    return found;
}

void game_file_free(struct game_file *file)
{
    free(file->path);
    text_free(&file->written);
    file->path = NULL;
}
