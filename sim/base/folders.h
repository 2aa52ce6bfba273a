// Making and listing folders. A call that fails leaves the reason in errno.
#pragma once

#include <stdbool.h>

// Makes the folder and those above it, where they are missing. Only the user may enter private
// ones.
bool folder_create(const char *path, bool is_private);

// Calls `visit` with each name in the folder but "." and "..", in no order.
bool folder_visit(const char *path, void (*visit)(void *context, const char *name), void *context);
