#include "open_file.h"

#include "allocation.h"
#include "chess_file.h"

#include <stdlib.h>
#include <string.h>

#define GAMES_TRIED 5 // for one that can be opened

static void set_incoming(struct open_file *file, const struct chess_game *game,
                         struct game_place place)
{
    chess_game_free(&file->incoming);
    free(file->incoming_place.path);
    file->incoming = *game;
    file->incoming_place = place;
}

static bool read_game(struct open_file *file, const char *path, size_t number,
                      struct problem *problem)
{
    struct chess_game game;
    if (!chess_file_read_in(path, number, file->language, &game, problem)) {
        return false;
    }
    set_incoming(file, &game, (struct game_place){allocate_text(path), number});
    return true;
}

bool open_file_read(struct open_file *file, const char *path, struct notice *notice)
{
    struct problem problem;
    if (read_game(file, path, 1, &problem)) {
        return true;
    }
    notice_complain(notice, &problem);
    for (size_t number = 2; number <= GAMES_TRIED && notice->offer == NULL; number++) {
        if (read_game(file, path, number, &problem)) {
            notice_offer(notice, "Skip it", (struct job){.kind = JOB_LOAD});
        }
    }
    return false;
}

bool open_file_read_neighbour(struct open_file *file, bool next, struct notice *notice)
{
    size_t refused = file->refused_number;
    bool skips =
        next ? refused > file->loaded.number : refused > 1 && refused < file->loaded.number;
    size_t from = skips ? refused : file->loaded.number;
    size_t number = next ? from + 1 : from - 1;
    struct problem problem;
    if (read_game(file, file->loaded.path, number, &problem)) {
        return true;
    }
    notice_complain(notice, &problem);
    file->refused_number = number;
    return false;
}

bool open_file_read_text(struct open_file *file, const char *text, struct notice *notice)
{
    const struct chess_text pasted = {"clipboard", text, strlen(text), CHESS_FORMAT_BY_CONTENT};
    struct chess_game game;
    struct problem problem;
    if (!chess_text_read(&pasted, 1, &game, &problem)) {
        notice_complain(notice, &problem);
        return false;
    }
    set_incoming(file, &game, (struct game_place){NULL, 1});
    return true;
}

void open_file_note_loaded(struct open_file *file)
{
    free(file->loaded.path);
    file->loaded = file->incoming_place;
    file->incoming_place.path = NULL;
    file->refused_number = 0;
}

void open_file_free(struct open_file *file)
{
    chess_game_free(&file->incoming);
    free(file->incoming_place.path);
    free(file->loaded.path);
}
