// A lock between programs: an empty file that is there while one of them holds it. A program that
// is killed holds nothing.
#pragma once

#include <stdbool.h>

struct file_lock;

// False only if another program holds it. `*lock` is NULL then, and where no lock can be made.
bool file_lock_take(const char *path, struct file_lock **lock);

// False for NULL, and once someone has deleted the file.
bool file_lock_is_held(const struct file_lock *lock);

void file_lock_release(struct file_lock *lock);
