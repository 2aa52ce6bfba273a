#include "open_file.h"

#include "allocation.h"
#include "game_record.h"

#include <stdlib.h>
#include <string.h>

// In search of a sound game. A try may read the file from its start, and the window has to go on.
#define MOST_TRIES 50

static void set_incoming(struct open_file *file, const struct chess_game *game,
                         struct game_place place)
{
    chess_game_free(&file->incoming);
    free(file->incoming_place.path);
    file->incoming = *game;
    file->incoming_place = place;
}

// From the text, or if that is NULL from the file.
static bool read_game(const struct open_file *file, const char *path, const char *text,
                      size_t number, struct chess_game *game, struct problem *problem)
{
    const struct game_browser *browser = &file->browser;
    if (path != NULL && browser->index != NULL && strcmp(path, browser->path) == 0 &&
        number <= browser->list->count) {
        return chess_index_read(browser->index, number, file->language, game, problem);
    }
    if (text == NULL) {
        return chess_file_read_in(path, number, file->language, game, problem);
    }
    const struct chess_text pasted = {.name = "clipboard", .bytes = text, .length = strlen(text)};
    return chess_text_read(&pasted, number, game, problem);
}

// The first sound game after a faulty one, or a faulty one from which the search can go on.
// 0 if there is neither.
static size_t find_later_game(const struct open_file *file, const char *path, const char *text,
                              size_t number)
{
    struct chess_game game = {.has_next = true};
    struct problem ignored;
    for (int tries = 0; game.has_next && tries < MOST_TRIES; tries++) {
        if (read_game(file, path, text, ++number, &game, &ignored)) {
            chess_game_free(&game);
            return number;
        }
    }
    return game.has_next ? number : 0;
}

static bool read_incoming(struct open_file *file, const char *path, const char *text, size_t number,
                          struct notice *notice)
{
    struct chess_game game = {0};
    struct problem problem;
    // The file's own copies may be what was passed in.
    struct game_place place = {path != NULL ? allocate_text(path) : NULL, number};
    char *kept_text = text != NULL ? allocate_text(text) : NULL;
    if (read_game(file, path, text, number, &game, &problem)) {
        set_incoming(file, &game, place);
        free(kept_text);
        return true;
    }
    size_t later = game.has_next ? find_later_game(file, path, text, number) : 0;
    notice_complain(notice, &problem);
    if (later > 0) {
        problem_set(&notice->message, "%s. Skip it opens game %zu.", problem.text, later);
        notice_offer(notice, "Skip it", (struct job){JOB_LOAD, .number = later});
    }
    free(file->refused.path);
    free(file->refused_text);
    file->refused = place;
    file->refused_text = kept_text;
    return false;
}

bool open_file_read(struct open_file *file, const char *path, size_t number, struct notice *notice)
{
    return read_incoming(file, path, NULL, number, notice);
}

void open_file_take_position(struct open_file *file, const struct position *position)
{
    struct chess_game game;
    chess_game_from_moves(&game, position, NULL, 0, CHESS_UNFINISHED);
    chess_game_set_tag(&game, "Event", "A set-up position");
    game_record_set_date(&game);
    set_incoming(file, &game, (struct game_place){0});
}

bool open_file_read_text(struct open_file *file, const char *text, struct notice *notice)
{
    return read_incoming(file, NULL, text, 1, notice);
}

bool open_file_read_offered(struct open_file *file, size_t number, struct notice *notice)
{
    return read_incoming(file, file->refused.path, file->refused_text, number, notice);
}

bool open_file_read_neighbour(struct open_file *file, bool next, struct notice *notice)
{
    size_t from = file->loaded.number;
    size_t refused = file->refused.number;
    if (file->refused.path != NULL && strcmp(file->refused.path, file->loaded.path) == 0 &&
        (next ? refused > from : refused > 1 && refused < from)) {
        from = refused;
    }
    return read_incoming(file, file->loaded.path, NULL, next ? from + 1 : from - 1, notice);
}

void open_file_note_loaded(struct open_file *file)
{
    free(file->loaded.path);
    file->loaded = file->incoming_place;
    file->incoming_place.path = NULL;
    file->refused.number = 0;
}

void open_file_free(struct open_file *file)
{
    game_browser_free(&file->browser);
    chess_game_free(&file->incoming);
    free(file->incoming_place.path);
    free(file->loaded.path);
    free(file->refused.path);
    free(file->refused_text);
}
