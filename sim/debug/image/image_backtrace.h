// An image's stack in words.
#pragma once

#include "core.h"
#include "image_symbols.h"

// "Backtrace:", and a line for each function from the innermost out. Of a deep stack it gives both
// ends. Every line starts with `indent`.
void image_backtrace_append(struct text_buffer *text, const struct core *core,
                            const struct image_symbols *symbols, const char *indent);

// Such as "SysTick" or "interrupt 28".
void exception_append_name(struct text_buffer *text, uint32_t exception);
