#include "growing_file.h"

#include "file_system.h"
#include "output.h"

#include <string.h>

#define PAGE_BYTES 4096 // the smallest that systems have

// Writes the text, filled up with spaces to `width`. It opens the file anew each time, to notice
// if someone else has moved or replaced it.
static bool write_in_place(const struct growing_file *file, size_t at, const char *text,
                           size_t width)
{
    struct text_buffer padded = {0};
    text_append_format(&padded, "%-*s", (int)width, text);
    bool written = file_patch(file->path, file->reserve_end + strlen(file->closing), at,
                              text_string(&padded), padded.length);
    text_free(&padded);
    return written;
}

static bool move_to_next_page(struct growing_file *file)
{
    if (!write_in_place(file, file->tail_at, "", file->tail_length)) {
        return false;
    }
    file->tail_at += PAGE_BYTES - file->tail_at % PAGE_BYTES;
    file->tail_length = 0;
    return true;
}

// False if the change does not fit the reserve, or cannot be written.
static bool write_into_reserve(struct growing_file *file, const struct text_buffer *body,
                               const char *tail)
{
    size_t growth = body->length - file->body_written;
    size_t length = growth + strlen(tail);
    if (length > PAGE_BYTES || file->tail_at + 2 * length > file->reserve_end ||
        (file->tail_at % PAGE_BYTES + length > PAGE_BYTES && !move_to_next_page(file))) {
        return false;
    }
    struct text_buffer change = {0};
    text_append_format(&change, "%s%s", body->bytes + file->body_written, tail);
    bool written = write_in_place(file, file->tail_at, change.bytes, file->tail_length);
    text_free(&change);
    if (written) {
        file->body_written = body->length;
        file->tail_at += growth;
        file->tail_length = length - growth;
    }
    return written;
}

static bool replace(struct growing_file *file, const struct text_buffer *body, const char *tail,
                    size_t reserve, struct problem *problem)
{
    struct text_buffer whole = {0};
    text_append_format(&whole, "%s%s%*s%s", body->bytes, tail, (int)reserve, "", file->closing);
    bool written = output_write(file->path, KIND_RECORDING, whole.bytes, whole.length, problem);
    text_free(&whole);
    file->body_written = body->length;
    file->tail_at = body->length;
    file->tail_length = 0;
    file->reserve_end = written && reserve > 0 ? body->length + reserve : 0;
    return written;
}

bool growing_file_update(struct growing_file *file, const struct text_buffer *body,
                         const char *tail, struct problem *problem)
{
    if (file_facts_of(file->path).type == FILE_SPECIAL || write_into_reserve(file, body, tail)) {
        return true;
    }
    bool written = replace(file, body, "", body->length / 2 + PAGE_BYTES, problem);
    write_into_reserve(file, body, tail); // the file is whole without its tail too
    return written;
}

bool growing_file_write_tidy(struct growing_file *file, const struct text_buffer *body,
                             const char *tail, struct problem *problem)
{
    return replace(file, body, tail, 0, problem);
}
