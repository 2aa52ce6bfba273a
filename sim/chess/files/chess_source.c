#include "chess_source.h"

#include "allocation.h"
#include "chess_file.h"
#include "file_system.h"
#include "typography.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define CHUNK_SIZE (1 << 16)

// A space of three bytes can have this many in the chunk before.
#define SPACE_OVERLAP 2

// What other packers put into their files, and where.
static const struct {
    const char *format;
    size_t offset;
    const char *signature;
} archives[] = {
    {"zip", 0, "PK\x03\x04"},        {"zip", 0, "PK\x05\x06"},   {"zst", 0, "\x28\xB5\x2F\xFD"},
    {"zst", 0, "\x50\x2A\x4D\x18"},  {"bz2", 4, "1AY&SY"},       {"xz", 0, "\xFD\x37zXZ"},
    {"7z", 0, "7z\xBC\xAF\x27\x1C"}, {"rar", 0, "Rar!\x1A\x07"}, {"lz4", 0, "\x04\x22\x4D\x18"},
    {"gz", 0, "\x1F\x8B\x08"},
};

bool source_open(struct chess_source *source, const char *path, struct problem *problem)
{
    bool is_input = strcmp(path, CHESS_STANDARD_INPUT) == 0 && !file_exists(path);
    *source = (struct chess_source){
        .file = is_input ? gzdopen(0, "rb") : gzopen(path, "rb"), .name = path, .line = 1};
    return source->file != NULL || FAIL(problem, "%s: %s", path, strerror(errno));
}

struct chess_source source_of_text(struct span text, const char *name)
{
    return (struct chess_source){.unread = text, .name = name, .line = 1};
}

void source_release_file(struct chess_source *source)
{
    if (source->file != NULL) {
        gzclose(source->file);
    }
    source->file = NULL;
    text_free(&source->window);
}

void source_close(struct chess_source *source)
{
    source_release_file(source);
    free(source->marks);
}

static bool is_utf_16(enum text_form form)
{
    return form == TEXT_UTF_16_LITTLE || form == TEXT_UTF_16_BIG;
}

// The games before the cut of a broken download are sound, unlike those of a damaged file.
static bool read_from_file(struct chess_source *source, size_t count, struct text_buffer *chunk,
                           struct problem *problem)
{
    char bytes[CHUNK_SIZE];
    int length = gzread(source->file, bytes, (unsigned)count);
    int system_error = errno;
    int error;
    gzerror(source->file, &error);
    if (length < 0 || (error != Z_OK && error != Z_BUF_ERROR)) {
        return FAIL(problem, "%s: %s", source->name,
                    error == Z_ERRNO ? strerror(system_error) : "the gzip file is damaged");
    }
    text_append_bytes(chunk, bytes, (size_t)length);
    source->bytes_read += (size_t)length;
    source->is_all_read = (size_t)length < count;
    if (source->is_all_read && error == Z_BUF_ERROR) {
        problem_set(&source->cut, "%s: the gzip file is cut short", source->name);
    } else if (source->bytes_read > SOURCE_UNPACKED_LIMIT && gzdirect(source->file) == 0) {
        problem_set(&source->cut, "%s: it unpacks to more than the limit of %d GB: unpack it first",
                    source->name, SOURCE_UNPACKED_LIMIT >> 30);
        source->is_all_read = true;
    }
    return true;
}

static bool read_bytes(struct chess_source *source, size_t count, struct text_buffer *chunk,
                       struct problem *problem)
{
    if (source->file != NULL) {
        return read_from_file(source, count, chunk, problem);
    }
    count = count < span_length(source->unread) ? count : span_length(source->unread);
    text_append_bytes(chunk, source->unread.start, count);
    source->unread.start += count;
    source->is_all_read = span_is_empty(source->unread);
    return true;
}

static bool check_not_packed(const struct chess_source *source, const struct text_buffer *start,
                             struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(archives); i++) {
        if (start->length > archives[i].offset &&
            span_starts_with(span_of(start->bytes + archives[i].offset), archives[i].signature)) {
            return FAIL(problem, "%s: this is an archive in the %s format: unpack it first",
                        source->name, archives[i].format);
        }
    }
    return true;
}

static bool ends_in_half_a_pair(const struct text_buffer *chunk, enum text_form form)
{
    size_t high_byte_from_end = form == TEXT_UTF_16_BIG ? 2 : 1;
    return chunk->length >= 2 &&
           ((uint8_t)chunk->bytes[chunk->length - high_byte_from_end] & 0xFC) == 0xD8;
}

// Each chunk of UTF-16 gets a byte-order mark and whole characters, so that it decodes by itself.
static bool decode_utf_16(struct chess_source *source, struct text_buffer *chunk,
                          struct problem *problem)
{
    struct text_buffer marked = {0};
    text_append(&marked, source->form == TEXT_UTF_16_BIG ? "\xFE\xFF" : "\xFF\xFE");
    text_append_bytes(&marked, chunk->bytes, chunk->length);
    bool read =
        !ends_in_half_a_pair(chunk, source->form) || read_bytes(source, 2, &marked, problem);
    text_free(chunk);
    *chunk = marked;
    return read && encoding_decode(chunk, ENCODING_LATIN_1, problem);
}

static void append_with_line_feeds(struct chess_source *source, struct text_buffer *chunk)
{
    size_t kept = 0;
    for (size_t i = 0; i < chunk->length; i++) {
        char byte = chunk->bytes[i];
        if (byte == '\r') {
            chunk->bytes[kept++] = '\n';
            source->has_carriage_returns = true;
        } else if (byte != '\n' || !source->after_carriage_return) {
            chunk->bytes[kept++] = byte;
        }
        source->after_carriage_return = byte == '\r';
    }
    text_append_bytes(&source->window, chunk->bytes, kept);
}

// After an ASCII byte no wide space can be under way. zlib's offsets may have only 32 bits.
static void leave_mark(struct chess_source *source)
{
    const struct text_buffer *window = &source->window;
    if (window->length == 0 || (signed char)window->bytes[window->length - 1] < 0 ||
        source->bytes_read > INT32_MAX) {
        return;
    }
    source->marks = allocate_room(source->marks, &source->mark_capacity, source->mark_count + 1,
                                  sizeof *source->marks);
    source->marks[source->mark_count++] = (struct source_mark){
        .bytes_read = source->bytes_read,
        .offset = source->offset + (window->length - source->passed),
        .after_carriage_return = source->after_carriage_return,
    };
}

static bool read_chunk(struct chess_source *source, struct problem *problem)
{
    bool is_first = source->window.bytes == NULL;
    if (!is_first) {
        leave_mark(source);
    }
    struct text_buffer chunk = {0};
    bool read = read_bytes(source, CHUNK_SIZE, &chunk, problem);
    if (read && is_first) {
        read = check_not_packed(source, &chunk, problem);
        source->form = encoding_detect(&chunk);
    }
    read = read && (!is_utf_16(source->form) || decode_utf_16(source, &chunk, problem));
    if (read) {
        size_t ahead = source->window.length - source->passed;
        size_t first = source->window.length - (ahead < SPACE_OVERLAP ? ahead : SPACE_OVERLAP);
        append_with_line_feeds(source, &chunk);
        typography_make_spaces_plain(&source->window, first);
    }
    text_free(&chunk);
    return read;
}

bool source_look(struct chess_source *source, size_t reach, struct span *ahead,
                 struct problem *problem)
{
    struct text_buffer *window = &source->window;
    if (source->passed > reach) {
        memmove(window->bytes, window->bytes + source->passed, window->length - source->passed);
        text_truncate(window, window->length - source->passed);
        source->passed = 0;
    }
    while (window->length - source->passed <= reach && !source->is_all_read) {
        if (!read_chunk(source, problem)) {
            return false;
        }
    }
    *ahead = (struct span){window->bytes + source->passed, window->bytes + window->length};
    return true;
}

void source_pass(struct chess_source *source, const char *end)
{
    struct span part = {source->window.bytes + source->passed, end};
    source->line += span_count(part, '\n');
    source->passed += span_length(part);
    source->offset += span_length(part);
}

bool source_can_seek_to(uint64_t position)
{
    return (uint64_t)(z_off_t)position == position;
}

static bool return_to(struct chess_source *source, const struct source_mark *mark,
                      enum text_form form, struct problem *problem)
{
    gzdirect(source->file); // zlib seeks in a plain file only once it has seen that it is one
    if (!source_can_seek_to(mark->bytes_read)) {
        return FAIL(problem, "%s: on this system, a game beyond the first 2 GB cannot be opened",
                    source->name);
    }
    if (gzseek(source->file, (z_off_t)mark->bytes_read, SEEK_SET) < 0) {
        return FAIL(problem, "%s: %s", source->name, strerror(errno));
    }
    text_append(&source->window, "");
    source->form = form;
    source->bytes_read = mark->bytes_read;
    source->offset = mark->offset;
    source->after_carriage_return = mark->after_carriage_return;
    return true;
}

bool source_seek(struct chess_source *source, const struct chess_source *earlier, uint64_t offset,
                 struct problem *problem)
{
    size_t count = earlier->mark_count;
    while (count > 0 && earlier->marks[count - 1].offset > offset) {
        count--;
    }
    if (count > 0 && !return_to(source, &earlier->marks[count - 1], earlier->form, problem)) {
        return false;
    }
    for (size_t step = 1; source->offset < offset && step > 0;) {
        struct span ahead;
        if (!source_look(source, CHUNK_SIZE, &ahead, problem)) {
            return false;
        }
        uint64_t left = offset - source->offset;
        step = span_length(ahead) < CHUNK_SIZE ? span_length(ahead) : CHUNK_SIZE;
        source_pass(source, ahead.start + (left < step ? left : step));
    }
    return true;
}

bool source_blame(const struct chess_source *source, size_t line, struct problem *problem)
{
    // The problem may quote the file, whose control characters are not for the user's terminal.
    for (char *at = problem->text; *at != '\0'; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = *at == '\t' ? ' ' : '?';
        }
    }
    return FAIL(problem, "%s:%zu: %s", source->name, line, problem->text);
}
