#pragma once

// A source file's name as the compiler meant it. libdw puts a folder before each name that does not
// start with a slash, even before one from Windows that starts with a drive. It may be NULL.
const char *debug_file_name(const char *name);
