#include "image_backtrace.h"

#include "allocation.h"
#include "unwinder.h"

#include <stdlib.h>

#define INNER_FRAMES 16
#define OUTER_FRAMES 8

// The same call, several times in a row in a recursion.
struct frame_run {
    struct stack_frame frame;
    size_t times;
};

struct frame_runs {
    struct frame_run *runs;
    size_t count, capacity;
};

void exception_append_name(struct text_buffer *text, uint32_t exception)
{
    static const char *const names[CPU_FIRST_INTERRUPT] = {
        [CPU_NMI] = "NMI",
        [CPU_HARD_FAULT] = "HardFault",
        [CPU_MEMORY_FAULT] = "MemManage",
        [CPU_BUS_FAULT] = "BusFault",
        [CPU_USAGE_FAULT] = "UsageFault",
        [CPU_SVCALL] = "SVCall",
        [CPU_PENDSV] = "PendSV",
        [CPU_SYSTICK] = "SysTick",
    };
    if (exception >= CPU_FIRST_INTERRUPT) {
        text_append_format(text, "interrupt %u", exception - CPU_FIRST_INTERRUPT);
    } else {
        text_append(text, names[exception] != NULL ? names[exception] : "an exception");
    }
}

static void add_frame(struct frame_runs *list, struct stack_frame frame)
{
    if (list->count > 0 && list->runs[list->count - 1].frame.address == frame.address &&
        frame.interrupted_by == 0) {
        list->runs[list->count - 1].times++;
        return;
    }
    list->runs = allocate_room(list->runs, &list->capacity, list->count + 1, sizeof *list->runs);
    list->runs[list->count++] = (struct frame_run){frame, 1};
}

static void append_place(struct text_buffer *text, const struct source_place *place)
{
    if (place->function != NULL) {
        text_append_format(text, " %s", place->function);
    }
    if (place->file != NULL) {
        text_append_format(text, " (%s:%d)", place->file, place->line);
    }
}

static void append_run(struct text_buffer *text, const struct frame_run *run,
                       const struct image_symbols *symbols, const char *indent)
{
    if (run->frame.interrupted_by != 0) {
        text_append_format(text, "%s  which handles ", indent);
        exception_append_name(text, run->frame.interrupted_by);
        text_append(text, ", taken at\n");
    }
    struct source_places places = {0};
    image_add_places(symbols, run->frame.address, &places);
    for (size_t i = 0; i < places.count; i++) {
        text_append_format(text, "%s  0x%08X", indent, run->frame.address);
        append_place(text, &places.places[i]);
        if (i + 1 < places.count) {
            text_append(text, ", inlined");
        } else if (run->times > 1) {
            text_append_format(text, ", %zu times", run->times);
        }
        text_append(text, run->frame.is_guess ? " ?\n" : "\n");
    }
    free(places.places);
}

static void append_doubts(struct text_buffer *text, const struct image_symbols *symbols,
                          bool has_guesses, const char *indent)
{
    if (has_guesses) {
        text_append_format(text, "%sA caller with a ? is a guess from the code and the stack.\n",
                           indent);
    }
    if (symbols == NULL) {
        text_append_format(text, "%sFor functions and lines, add --symbols FILE.elf.\n", indent);
    } else if (image_dwarf(symbols) == NULL) {
        text_append_format(text, "%sFor lines, build with -g and do not strip the file.\n", indent);
    }
}

void image_backtrace_append(struct text_buffer *text, const struct core *core,
                            const struct image_symbols *symbols, const char *indent)
{
    struct frame_runs list = {0};
    struct unwinder unwinder = unwinder_begin(core, symbols);
    do {
        add_frame(&list, unwinder.frame);
    } while (unwinder_next(&unwinder));

    text_append_format(text, "%sBacktrace:\n", indent);
    size_t left_out = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (i >= INNER_FRAMES && i + OUTER_FRAMES < list.count) {
            left_out += list.runs[i].times;
            continue;
        }
        if (left_out > 0) {
            text_append_format(text, "%s  and %zu more, up to\n", indent, left_out);
            left_out = 0;
        }
        append_run(text, &list.runs[i], symbols, indent);
    }
    append_doubts(text, symbols, list.runs[list.count - 1].frame.is_guess, indent);
    free(list.runs);
}
