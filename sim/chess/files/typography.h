// The spaces, dashes and quotes that word processors and web pages put for the plain ones.
#pragma once

#include "span.h"
#include "text_buffer.h"

// Each removes one such character from the start of the text, and says whether there was one. The
// text is UTF-8 or Windows-1252, and starts with a whole character.
bool typography_skip_space(struct span *text); // but no ASCII one
bool typography_skip_dash(struct span *text);
bool typography_skip_quote(struct span *text); // a double one

// From byte `first` on, makes UTF-8's spaces plain ones and its line separators line feeds, and
// removes the invisible marks that only guide a typesetter. Other bytes stay as they are.
void typography_make_spaces_plain(struct text_buffer *text, size_t first);
