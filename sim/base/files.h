// Whole files in and out. Every problem text starts with the path.
#pragma once

#include "problem.h"
#include "text_buffer.h"

#include <stddef.h>

// Replaces `contents` with the file's bytes. A file of more than `limit` bytes is refused.
bool file_read(const char *path, size_t limit, struct text_buffer *contents,
               struct problem *problem);

// After a crash or a full disk the file is either as it was or as given here. A path that is
// no regular file, such as /dev/stdout, is written to directly. A deleted data folder is made
// again.
bool file_write(const char *path, const void *bytes, size_t count, struct problem *problem);

// Makes the folder and those above it. It is no problem if it exists.
bool file_make_folder(const char *path, struct problem *problem);

// The path with the suffix added. A name that would grow too long is first cut, and marked with a
// checksum that keeps it apart from others. The caller frees it.
char *path_with_suffix(const char *path, const char *suffix);

// `name` as seen from the folder that holds `file`; an absolute name stays. The caller frees it.
char *path_beside(const char *file, const char *name);

// The same, as seen from inside this folder.
char *path_within(const char *folder, const char *name);

// The part after the last separator.
const char *path_name(const char *path);

// Sets `draft` to a path beside the target, for a file that is to replace it.
void path_name_draft(struct text_buffer *draft, const char *target, unsigned long process,
                     unsigned number);

// `extension` includes the dot. Letter case is ignored.
bool path_has_extension(const char *path, const char *extension);
