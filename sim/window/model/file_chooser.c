#include "file_chooser.h"

#include "allocation.h"
#include "file_system.h"
#include "files.h"
#include "game_export.h"
#include "model.h"
#include "new_files.h"
#include "system_paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool file_chooser_saves(enum sheet sheet)
{
    return sheet == SHEET_SAVE_PGN || sheet == SHEET_SAVE_TEST;
}

static const char *extension_for(enum sheet sheet)
{
    return sheet == SHEET_SAVE_PGN ? ".pgn" : ".json";
}

bool file_chooser_prepare(struct file_chooser *chooser, enum sheet sheet, struct problem *problem)
{
    chooser->folder.lists_images = sheet == SHEET_FIRMWARE;
    chooser->name[0] = '\0';
    chooser->name_is_taken = false;
    if (!folder_list_enter(&chooser->folder, ".", problem) &&
        !folder_list_enter(&chooser->folder, "/", problem)) {
        return false;
    }
    if (file_chooser_saves(sheet)) {
        char *path = new_file_in(chooser->folder.path, sheet == SHEET_SAVE_PGN ? "game" : "test",
                                 extension_for(sheet));
        snprintf(chooser->name, sizeof chooser->name, "%s", path_name(path));
        free(path);
    }
    return true;
}

// Explorer copies a path with quotes around it. The caller frees the result.
static char *without_quotes(const char *name)
{
    size_t length = strlen(name);
    bool is_quoted = length > 2 && name[0] == '"' && name[length - 1] == '"';
    char *bare = allocate_text(name + is_quoted);
    bare[is_quoted ? length - 2 : length] = '\0';
    return bare;
}

// A name to save under gets its extension, unless it is that of something that exists.
static char *typed_path(const struct model *model)
{
    const struct file_chooser *chooser = &model->chooser;
    const char *extension = extension_for(model->ui.sheet);
    char *name = without_quotes(chooser->name);
    char *path = folder_list_path(&chooser->folder, name);
    free(name);
    if (file_chooser_saves(model->ui.sheet) && !file_exists(path) &&
        !path_has_extension(path, extension)) {
        char *bare = path;
        path = path_with_suffix(bare, extension);
        free(bare);
    }
    return path;
}

static void look_for_name(struct model *model)
{
    char *path = typed_path(model);
    model->chooser.name_is_taken = file_facts_of(path).type == FILE_REGULAR;
    free(path);
}

void file_chooser_set_name(struct model *model, const char *name)
{
    snprintf(model->chooser.name, sizeof model->chooser.name, "%s", name);
    look_for_name(model);
}

static void enter(struct model *model, const char *name)
{
    struct problem problem = {"there is no home folder"};
    if (name == NULL || !folder_list_enter(&model->chooser.folder, name, &problem)) {
        notice_complain(&model->notice, &problem);
    } else if (file_chooser_saves(model->ui.sheet)) {
        look_for_name(model);
    } else {
        file_chooser_set_name(model, "");
    }
}

void file_chooser_go_to(struct model *model, enum place place)
{
    enter(model, place == PLACE_UP ? ".." : system_home_folder());
}

static void open_path(struct model *model, const char *path)
{
    if (model->ui.sheet == SHEET_FIRMWARE) {
        model_change_firmware(model, path);
    } else {
        model->ui.sheet = SHEET_NONE;
        model_open_file(model, path);
    }
}

void file_chooser_choose(struct model *model, const struct folder_entry *entry)
{
    if (entry->is_folder) {
        enter(model, entry->name);
    } else if (file_chooser_saves(model->ui.sheet)) {
        file_chooser_set_name(model, entry->name);
    } else {
        char *path = folder_list_path(&model->chooser.folder, entry->name);
        open_path(model, path);
        free(path);
    }
}

static bool save_test(const struct model *model, const char *path, struct problem *problem)
{
    return file_exists(path) ? FAIL(problem, "%s: that name is taken", path)
                             : recorder_save(model->recorder, path, problem);
}

// A flow is run before it is written, and that takes time.
static void start_saving_flow(struct model *model, const char *path)
{
    free(model->chooser.flow_path);
    model->chooser.flow_path = allocate_text(path);
    model->ui.sheet = SHEET_NONE;
    model_start(model, (struct job){.kind = JOB_SAVE_FLOW});
}

// After a failure the sheet stays, so that another name or folder can be tried.
static void save(struct model *model, const char *path)
{
    struct problem problem;
    bool existed = file_exists(path);
    if (model->ui.sheet == SHEET_SAVE_TEST && model->chooser.saves_flow && !existed) {
        start_saving_flow(model, path);
    } else if (model->ui.sheet == SHEET_SAVE_PGN ? game_export_save(model, path, &problem)
                                                 : save_test(model, path, &problem)) {
        model->ui.sheet = SHEET_NONE;
        notice_tell_lasting(&model->notice, "%s %s", existed ? "Added to" : "Saved as", path);
    } else {
        notice_complain(&model->notice, &problem);
    }
}

void file_chooser_accept(struct model *model)
{
    char *path = typed_path(model);
    if (model->chooser.name[0] == '\0') {
        notice_tell(&model->notice, "The file needs a name.");
    } else if (file_facts_of(path).type == FILE_FOLDER) {
        file_chooser_set_name(model, "");
        enter(model, path);
    } else if (file_chooser_saves(model->ui.sheet)) {
        save(model, path);
    } else {
        open_path(model, path);
    }
    free(path);
}
