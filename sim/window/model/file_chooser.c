#include "file_chooser.h"

#include "data_folder.h"
#include "files.h"
#include "game_file.h"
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
    char *path = data_folder_path(GAMES_FOLDER, &problem);
    if (path == NULL || !folder_list_enter(&model->folder, path, &problem)) {
        notice_tell(&model->notice, "No game has been kept yet.");
    }
    free(path);
}

void file_chooser_choose(struct model *model, const struct folder_entry *entry)
{
    if (entry->is_folder) {
        enter(model, entry->name);
    } else if (model->ui.sheet == SHEET_OPEN || model->ui.sheet == SHEET_FIRMWARE) {
        char *path = folder_list_path(&model->folder, entry->name);
        model->ui.sheet = SHEET_NONE;
        model_open_file(model, path);
        free(path);
    }
}

// Games that the data folder did not take go into the file too.
static bool save_games(struct model *model, const char *path, struct problem *problem)
{
    const struct chess_game *game = game_record_export(&model->game.record);
    struct text_buffer text = {0};
    bool all_kept = game_keeper_secure(&model->keeper);
    if (game != NULL && (all_kept || !present_game_is_fresh(&model->game))) {
        pgn_write(game, &text);
    }
    game_keeper_append_unkept(&model->keeper, &text);
    bool saved = text.length > 0 ? file_write(path, text.bytes, text.length, problem)
                                 : FAIL(problem, "the device has announced no game");
    if (saved) {
        game_keeper_drop_unkept(&model->keeper);
    }
    text_free(&text);
    return saved;
}

void file_chooser_save(struct model *model)
{
    struct problem problem;
    bool is_game = model->ui.sheet == SHEET_SAVE_PGN;
    char *path =
        new_file_in(model->folder.path, is_game ? "game" : "test", is_game ? ".pgn" : ".json");
    model->ui.sheet = SHEET_NONE;
    if (is_game ? save_games(model, path, &problem)
                : recorder_save(model->recorder, path, &problem)) {
        notice_tell_lasting(&model->notice, "Saved as %s", path);
    } else {
        notice_complain(&model->notice, &problem);
    }
    free(path);
}
