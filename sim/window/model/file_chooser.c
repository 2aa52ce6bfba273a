#include "file_chooser.h"

#include "data_folder.h"
#include "new_files.h"
#include "pgn_write.h"

#include <stdlib.h>

static void enter(struct model *model, const char *name)
{
    struct problem problem = {"there is no home folder"};
    if (name == NULL || !folder_list_enter(&model->folder, name, &problem)) {
        notice_complain(&model->notice, &problem);
    }
}

void file_chooser_go_to(struct model *model, enum place place)
{
    if (place != PLACE_KEPT_GAMES) {
        enter(model, place == PLACE_UP ? ".." : getenv("HOME"));
        return;
    }
    struct problem problem;
    char *path = data_folder_path("games", &problem);
    if (path == NULL || !folder_list_enter(&model->folder, path, &problem)) {
        notice_tell(&model->notice, "No unfinished game has been kept yet.");
    }
    free(path);
}

void file_chooser_choose(struct model *model, const struct folder_entry *entry)
{
    if (entry->is_folder) {
        enter(model, entry->name);
    } else if (model->ui.sheet == SHEET_OPEN) {
        char *path = folder_list_path(&model->folder, entry->name);
        model->ui.sheet = SHEET_NONE;
        model_open_file(model, path);
        free(path);
    }
}

void file_chooser_save(struct model *model)
{
    struct problem problem = {"the device has announced no game"};
    const struct chess_game *game = game_record_export(&model->game.record);
    bool is_game = model->ui.sheet == SHEET_SAVE_PGN;
    char *path =
        new_file_in(model->folder.path, is_game ? "game" : "test", is_game ? ".pgn" : ".json");
    model->ui.sheet = SHEET_NONE;
    if (is_game ? game != NULL && pgn_write_file(game, path, &problem)
                : recorder_save(model->recorder, path, &problem)) {
        notice_tell_lasting(&model->notice, "Saved as %s", path);
    } else {
        notice_complain(&model->notice, &problem);
    }
    free(path);
}
