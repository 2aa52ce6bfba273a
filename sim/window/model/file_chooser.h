// What the sheets for opening and saving do. Start with a zeroed struct.
#pragma once

#include "folder_list.h"
#include "ui_state.h"

struct model;

enum place {
    PLACE_UP,
    PLACE_HOME,
    PLACE_COUNT
};

struct file_chooser {
    struct folder_list folder;

    // The name to save under. In a sheet that opens, the start of a name, or a whole path.
    char name[UI_TEXT_SIZE];
    bool name_is_taken;
    bool leaves_out_review;
    bool saves_flow; // as a test, in place of the whole recording
    char *flow_path; // NULL unless a job has been asked to write one
};

bool file_chooser_saves(enum sheet sheet);

// Reads the folder for this sheet, and suggests a name if it saves.
bool file_chooser_prepare(struct file_chooser *chooser, enum sheet sheet, struct problem *problem);

void file_chooser_go_to(struct model *model, enum place place);
void file_chooser_set_name(struct model *model, const char *name);

// Enters a folder. A file is opened, or gives its name to what is saved.
void file_chooser_choose(struct model *model, const struct folder_entry *entry);

// Does with the typed name what the sheet is for. A game is added to a PGN file that exists, and
// no file is ever replaced.
void file_chooser_accept(struct model *model);
