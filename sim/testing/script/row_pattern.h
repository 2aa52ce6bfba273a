// A row as a condition gives it: UTF-8, in which `?` stands for any character and trailing spaces
// do not count.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define ROW_WILDCARD '?'

bool row_pattern_matches(const char *pattern, const char *row);

// Compares the next character of each and moves past it. A text that has ended stays where it is
// and reads as spaces.
bool row_pattern_step(const char **pattern, const char **row);

// The bytes of the first character; 0 at the end.
size_t row_character_size(const char *text);
size_t row_character_count(const char *text);
