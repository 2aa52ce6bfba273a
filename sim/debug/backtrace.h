// A call stack of the built-in firmware in words. Both calls append nothing for NULL or an empty
// stack. The stack must be from this process or from one of its workers.
#pragma once

#include "call_stack.h"
#include "text_buffer.h"

// "Backtrace:", and a line for each function from the innermost out to the firmware's entry.
// Every line starts with `indent`.
void backtrace_append(struct text_buffer *text, const struct call_stack *stack, const char *indent);

// The innermost functions, to go on with a sentence: ", in f (a.c:7), called by g (b.c:21)".
void backtrace_append_brief(struct text_buffer *text, const struct call_stack *stack);
