#include "growing_file.h"

#include "files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define PAGE_BYTES 4096 // the smallest that systems have

// Opens the file anew each time, to notice if someone else has moved or replaced it.
static bool write_in_place(const struct growing_file *file, const struct text_buffer *change)
{
    int descriptor = open(file->path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    struct stat status;
    bool written = fstat(descriptor, &status) == 0 && (size_t)status.st_size == file->length &&
                   pwrite(descriptor, change->bytes, change->length, (off_t)file->body_length) ==
                       (ssize_t)change->length;
    close(descriptor);
    return written;
}

bool growing_file_patch(struct growing_file *file, const struct text_buffer *body,
                        const struct text_buffer *ending)
{
    size_t needed = body->length + ending->length;
    size_t length = needed > file->length ? needed : file->length;
    if (file->length == 0 || (length - 1) / PAGE_BYTES != file->body_length / PAGE_BYTES) {
        return false;
    }
    struct text_buffer change = {0};
    text_append_format(&change, "%s%s%*s", body->bytes + file->body_length, text_string(ending),
                       (int)(length - needed), "");
    bool written = write_in_place(file, &change);
    text_free(&change);
    if (written) {
        file->body_length = body->length;
        file->length = length;
    }
    return written;
}

bool growing_file_replace(struct growing_file *file, const struct text_buffer *body,
                          const struct text_buffer *ending, struct problem *problem)
{
    struct text_buffer whole = {0};
    text_append(&whole, text_string(body));
    text_append(&whole, text_string(ending));
    bool written = file_write(file->path, whole.bytes, whole.length, problem);
    if (written) {
        file->body_length = body->length;
        file->length = whole.length;
    }
    text_free(&whole);
    return written;
}
