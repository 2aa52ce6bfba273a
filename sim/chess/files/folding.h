// Names as a search compares them: "Hübner,R" becomes "hubner r".
#pragma once

#include "span.h"
#include "text_buffer.h"

// Appends UTF-8 text with its Latin and Cyrillic letters in lower case, the Latin ones without
// their accents, and with spaces for commas and control characters.
void folding_append(struct span text, struct text_buffer *folded);
