#include "backtrace.h"

#include "files.h"
#include "own_symbols.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BRIEF_FUNCTIONS 3

// The places from `first` to `end` are those that concern the firmware's author.
struct backtrace {
    struct own_symbols *symbols;
    struct source_places all;
    const struct source_place *first, *end;
    bool is_cut;
};

static bool same_text(const char *a, const char *b)
{
    return a == b || (a != NULL && b != NULL && strcmp(a, b) == 0);
}

// Of the frames inside a library, such as abort's, only the function that was called matters.
static void skip_library_frames(struct backtrace *trace)
{
    struct source_places own = {0};
    own_symbols_add_places(trace->symbols, (uintptr_t)backtrace_append, &own);
    const char *program = own.places->module;
    free(own.places);
    while (trace->first + 1 < trace->end && !same_text(trace->first[0].module, program) &&
           !same_text(trace->first[1].module, program)) {
        trace->first++;
    }
}

// The callers of hal.h's entry points are the simulator's.
static void end_at_entry(struct backtrace *trace)
{
    for (const struct source_place *place = trace->first; place < trace->end; place++) {
        if (same_text(place->function, "firmware_main") ||
            same_text(place->function, "firmware_fault")) {
            trace->end = place + 1;
            trace->is_cut = false;
        }
    }
}

static bool open_backtrace(struct backtrace *trace, const struct call_stack *stack)
{
    if (stack == NULL || stack->count == 0) {
        return false;
    }
    *trace = (struct backtrace){.symbols = own_symbols_open(), .is_cut = stack->is_cut};
    for (size_t i = 0; i < stack->count; i++) {
        own_symbols_add_places(trace->symbols, stack->addresses[i], &trace->all);
    }
    trace->first = trace->all.places;
    trace->end = trace->first + trace->all.count;
    skip_library_frames(trace);
    end_at_entry(trace);
    return true;
}

static void close_backtrace(struct backtrace *trace)
{
    free(trace->all.places);
    own_symbols_close(trace->symbols);
}

static void append_place(struct text_buffer *text, const struct source_place *place, bool is_brief)
{
    text_append(text, place->function != NULL ? place->function : "an unknown function");
    if (place->file != NULL) {
        text_append_format(text, " (%s:%d)", is_brief ? path_name(place->file) : place->file,
                           place->line);
    } else if (place->module != NULL) {
        text_append_format(text, " (%s+0x%" PRIx64 ")", path_name(place->module), place->offset);
    } else {
        text_append_format(text, " (0x%" PRIx64 ")", place->offset);
    }
}

// How often the place stands here in a row, as it does in a recursion.
static size_t count_repeats(const struct source_place *place, const struct source_place *end)
{
    const struct source_place *next = place + 1;
    while (next < end && same_text(next->function, place->function) &&
           (place->file != NULL ? next->line == place->line : next->offset == place->offset)) {
        next++;
    }
    return (size_t)(next - place);
}

void backtrace_append(struct text_buffer *text, const struct call_stack *stack, const char *indent)
{
    struct backtrace trace;
    if (!open_backtrace(&trace, stack)) {
        return;
    }
    text_append_format(text, "%sBacktrace:\n", indent);
    for (const struct source_place *place = trace.first; place < trace.end;) {
        size_t repeats = count_repeats(place, trace.end);
        text_append_format(text, "%s  ", indent);
        append_place(text, place, false);
        if (repeats > 1) {
            text_append_format(text, ", %zu times", repeats);
        }
        text_append_char(text, '\n');
        place += repeats;
    }
    if (trace.is_cut) {
        text_append_format(text, "%s  and more\n", indent);
    }
    close_backtrace(&trace);
}

void backtrace_append_brief(struct text_buffer *text, const struct call_stack *stack)
{
    struct backtrace trace;
    if (!open_backtrace(&trace, stack)) {
        return;
    }
    const struct source_place *place = trace.first;
    for (int shown = 0; shown < BRIEF_FUNCTIONS && place < trace.end; shown++) {
        text_append(text, shown == 0 ? ", in " : ", called by ");
        append_place(text, place, true);
        place += count_repeats(place, trace.end);
    }
    close_backtrace(&trace);
}
