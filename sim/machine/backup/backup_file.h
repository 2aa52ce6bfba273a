// Keeps a device's backup memory in a file.
//
// Open it, make the device with backup_file_contents, and call backup_file_update whenever the
// device has changed. Nothing here is fatal: what goes wrong is a text to show, and play goes on.
//
// A file that is damaged or newer is renamed, never overwritten. So is any other file, so a path
// from the user must pass output_check first. While one program holds a file, the next gets
// "FILE.2", which starts as a copy.
#pragma once

#include "backup_ram.h"
#include "problem.h"

struct backup_file;

// Never NULL. `notice` gets what the user should be told, or an empty text.
struct backup_file *backup_file_open(const char *path, struct problem *notice);

// What the file held, or NULL for a factory-fresh device.
const struct backup_contents *backup_file_contents(const struct backup_file *file);

// For a device that starts with other contents: keeps the file aside if they would replace it.
void backup_file_start_from(struct backup_file *file, const struct backup_contents *contents,
                            struct problem *notice);

// For contents that the firmware would overwrite without understanding them: the file is kept aside
// before it is first changed. This adds to the notice.
void backup_file_leave_to_another(struct backup_file *file, struct problem *notice);

// Writes the file, atomically, if the contents differ from those of the last call; else it costs
// a memcmp. So it is false once for each change that could not be written.
bool backup_file_update(struct backup_file *file, const struct backup_contents *contents,
                        struct problem *problem);

// Writes once more if the last write failed or the file has been deleted, and frees the file.
void backup_file_close(struct backup_file *file);
