// Text in XML and HTML.
#pragma once

#include "text_buffer.h"

// Appends the text so that it stays text, in an element or a quoted attribute. What XML cannot
// hold (control characters, bytes that are no UTF-8) becomes a question mark.
void markup_append(struct text_buffer *markup, const char *text);
void markup_append_bytes(struct text_buffer *markup, const char *bytes, size_t length);
