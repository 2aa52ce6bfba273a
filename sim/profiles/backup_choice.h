// Which backup file a firmware gets, so that it finds its own saves and overwrites no other's.
#pragma once

#include "backup_file.h"
#include "firmware.h"

// Who wrote a backup memory. The file does not say, so this goes by the contents.
enum backup_writer {
    WRITTEN_BY_NOBODY,
    WRITTEN_BY_OUR_FIRMWARE,
    WRITTEN_BY_ANOTHER,
};

enum backup_writer backup_choice_writer(const struct backup_contents *contents);

// The firmware's usual file, in the user's data folder. An image's is named for its profile, or
// without one for the image's file, so that a rebuilt image finds it. If there is none yet, it
// starts as a copy of the one that was named for an image's checksum.
//
// The caller frees the path. NULL if there is no such folder.
char *backup_choice_usual_path(const struct firmware *firmware, struct problem *problem);

// As backup_file_open, but a file that another firmware has written is kept aside before it
// is changed.
struct backup_file *backup_choice_open(const struct firmware *firmware, const char *path,
                                       struct problem *notice);
