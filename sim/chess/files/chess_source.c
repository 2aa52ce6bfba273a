#include "chess_source.h"

#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>

#define CHUNK_SIZE (1 << 16)
#define UTF_8_MARK "\xEF\xBB\xBF"

bool source_open(struct chess_source *source, const char *path, struct problem *problem)
{
    *source = (struct chess_source){.file = fopen(path, "rb"), .name = path, .line = 1};
    return source->file != NULL || FAIL(problem, "%s: %s", path, strerror(errno));
}

struct chess_source source_of_text(struct span text, const char *name)
{
    return (struct chess_source){.unread = text, .name = name, .line = 1};
}

void source_close(struct chess_source *source)
{
    if (source->file != NULL) {
        fclose(source->file);
    }
    text_free(&source->window);
}

static bool is_utf_16(enum text_form form)
{
    return form == TEXT_UTF_16_LITTLE || form == TEXT_UTF_16_BIG;
}

static void read_bytes(struct chess_source *source, size_t count, struct text_buffer *chunk)
{
    if (source->file == NULL) {
        count = count < span_length(source->unread) ? count : span_length(source->unread);
        text_append_bytes(chunk, source->unread.start, count);
        source->unread.start += count;
        return;
    }
    char bytes[CHUNK_SIZE];
    text_append_bytes(chunk, bytes, fread(bytes, 1, count, source->file));
}

static bool is_all_read(const struct chess_source *source)
{
    return source->file != NULL ? feof(source->file) : span_is_empty(source->unread);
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
    if (ends_in_half_a_pair(chunk, source->form)) {
        read_bytes(source, 2, &marked);
    }
    text_free(chunk);
    *chunk = marked;
    return encoding_decode(chunk, ENCODING_LATIN_1, problem);
}

static void append_with_line_feeds(struct chess_source *source, struct text_buffer *chunk)
{
    size_t kept = 0;
    for (size_t i = 0; i < chunk->length; i++) {
        char byte = chunk->bytes[i];
        if (byte == '\r') {
            chunk->bytes[kept++] = '\n';
        } else if (byte != '\n' || !source->after_carriage_return) {
            chunk->bytes[kept++] = byte;
        }
        source->after_carriage_return = byte == '\r';
    }
    text_append_bytes(&source->window, chunk->bytes, kept);
}

static bool read_chunk(struct chess_source *source, struct problem *problem)
{
    bool is_first = source->window.bytes == NULL;
    struct text_buffer chunk = {0};
    read_bytes(source, CHUNK_SIZE, &chunk);
    bool read = source->file == NULL || !ferror(source->file) ||
                FAIL(problem, "%s: %s", source->name, strerror(errno));
    if (is_first) {
        source->form = encoding_detect(&chunk);
    }
    read = read && (!is_utf_16(source->form) || decode_utf_16(source, &chunk, problem));
    append_with_line_feeds(source, &chunk);
    text_free(&chunk);
    if (is_first && span_starts_with(span_of(source->window.bytes), UTF_8_MARK)) {
        source->passed = strlen(UTF_8_MARK);
    }
    return read;
}

bool source_look(struct chess_source *source, struct span *ahead, struct problem *problem)
{
    struct text_buffer *window = &source->window;
    if (source->passed > SOURCE_GAME_LIMIT) {
        memmove(window->bytes, window->bytes + source->passed, window->length - source->passed);
        text_truncate(window, window->length - source->passed);
        source->passed = 0;
    }
    while (window->length - source->passed <= SOURCE_GAME_LIMIT && !is_all_read(source)) {
        if (!read_chunk(source, problem)) {
            return false;
        }
    }
    *ahead = (struct span){window->bytes + source->passed, window->bytes + window->length};
    return true;
}

bool source_pass(struct chess_source *source, const char *end, struct problem *problem)
{
    struct span part = {source->window.bytes + source->passed, end};
    const char *nul = memchr(part.start, '\0', span_length(part));
    if (nul != NULL) {
        problem_set(problem, "this is binary data, not the text of a PGN, FEN, EPD or CHX file");
        part.end = nul;
        return source_blame(source, source->line + span_count(part, '\n'), problem);
    }
    if (span_length(part) > SOURCE_GAME_LIMIT) {
        problem_set(problem, "the text of one game is longer than the limit of %d MB",
                    SOURCE_GAME_LIMIT >> 20);
        return source_blame(source, source->line, problem);
    }
    source->line += span_count(part, '\n');
    source->passed += span_length(part);
    return true;
}

bool source_take(struct chess_source *source, const char *end, const char *fallback,
                 struct text_buffer *text, struct problem *problem)
{
    struct span part = {source->window.bytes + source->passed, end};
    if (!source_pass(source, end, problem)) {
        return false;
    }
    text_append_bytes(text, part.start, span_length(part));
    return encoding_decode(text, fallback, problem);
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
