// The part of model.h that brings a game from a file, a text or the chessboard to the device.

#include "model.h"

#include <stdlib.h>

// There is room for one incoming game.
static bool may_open(struct model *model)
{
    for (size_t i = 0; i < model->jobs.count; i++) {
        if (model->jobs.waiting[i].kind == JOB_LOAD) {
            notice_tell(&model->notice, "Another game is still being typed.");
            return false;
        }
    }
    if (!model_may_act(model)) {
        return false;
    }
    model->ui.sheet = SHEET_NONE;
    return true;
}

static void load_incoming(struct model *model)
{
    notice_dismiss(&model->notice);
    model->setup.is_open = false;
    if (model->ui.view == VIEW_PLAY && !model->ui.device_alone) {
        model_show_view(model, VIEW_STUDY);
    }
    model_start(model, (struct job){.kind = JOB_LOAD});
}

static void open_game(struct model *model, const char *path, size_t number)
{
    if (may_open(model) && open_file_read(&model->file, path, number, &model->notice)) {
        load_incoming(model);
    }
}

// A file that cannot be listed, such as a pipe, is left to the reader of single games.
static bool list_games(struct model *model, const char *path)
{
    struct game_browser *browser = &model->file.browser;
    struct problem ignored;
    return game_browser_open_file(browser, path, &ignored) &&
           (browser->list->count > 1 || game_browser_is_working(browser));
}

static void open_file(struct model *model, const char *path, bool loads_first)
{
    if (firmware_choice_is_image(path)) {
        model_change_firmware(model, path);
        return;
    }
    bool has_many = list_games(model, path);
    if (!has_many || loads_first) {
        open_game(model, path, 1);
    }
    if (has_many) {
        model->ui.sheet = SHEET_GAMES;
    }
}

void model_open_file(struct model *model, const char *path)
{
    open_file(model, path, false);
}

void model_open_first_file(struct model *model, const char *path)
{
    open_file(model, path, true);
}

void model_open_listed(struct model *model, size_t number)
{
    char *path = game_browser_locate(&model->file.browser, &number);
    open_game(model, path, number);
    free(path);
}

void model_open_text(struct model *model, const char *text)
{
    if (may_open(model) && open_file_read_text(&model->file, text, &model->notice)) {
        load_incoming(model);
    }
}

void model_open_neighbour(struct model *model, bool next)
{
    if (may_open(model) && open_file_read_neighbour(&model->file, next, &model->notice)) {
        load_incoming(model);
    }
}

bool model_finish_setup(struct model *model)
{
    struct problem problem;
    if (!position_setup_check(&model->setup, &problem)) {
        notice_tell_why(&model->notice, &problem);
        return false;
    }
    if (!may_open(model)) {
        return false;
    }
    open_file_take_position(&model->file, &model->setup.position);
    load_incoming(model);
    return true;
}

void model_take_offer(struct model *model)
{
    struct job job = model->notice.job;
    notice_dismiss(&model->notice);
    if (job.kind != JOB_LOAD || job.number == 0) {
        model_start(model, job);
    } else if (may_open(model) &&
               open_file_read_offered(&model->file, job.number, &model->notice)) {
        load_incoming(model);
    }
}
