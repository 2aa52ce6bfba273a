// Text files as people save them, turned into UTF-8.
#pragma once

#include "problem.h"
#include "text_buffer.h"

#include <stddef.h>

// Names for `fallback` below. Windows-1252 is what files called Latin-1 really hold.
#define ENCODING_LATIN_1 "WINDOWS-1252"
#define ENCODING_DOS "CP437"

enum text_form {
    TEXT_UTF_8,
    TEXT_UTF_8_WITH_MARK,
    TEXT_UTF_16_LITTLE,
    TEXT_UTF_16_BIG,
    TEXT_OTHER, // some single-byte code
};

// Goes by the byte-order mark, else by the zero bytes of UTF-16, else by being valid UTF-8.
enum text_form encoding_detect(const struct text_buffer *text);

// Makes the text UTF-8 with no byte-order mark. TEXT_OTHER is read as `fallback`. A byte that
// has no meaning becomes U+FFFD. Line ends and NUL characters stay as they are.
bool encoding_decode(struct text_buffer *text, const char *fallback, struct problem *problem);

// The way back, for rewriting a file in the form that it had. UTF-16 gets a byte-order mark.
bool encoding_encode(struct text_buffer *text, enum text_form form, const char *fallback,
                     struct problem *problem);

// The number of bytes at the start that are whole, valid UTF-8 characters.
size_t encoding_valid_length(const char *bytes, size_t length);

// Replaces each byte that is not valid UTF-8 with a question mark.
void encoding_mend(char *bytes, size_t length);
