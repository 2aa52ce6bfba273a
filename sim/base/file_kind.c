#include "file_kind.h"

#include "allocation.h"
#include "text_buffer.h"

#include <stdio.h>
#include <string.h>

#define HEAD_BYTES (8 << 10)
#define LONGEST_GAME_BYTES (16 << 20)

#define SCRIPT_START "{\n  \"version\": "
#define GAME_START "[Event \""
#define BACKUP_START "CT800BAK"
#define PNG_START "\x89PNG"

static bool starts_with(const struct text_buffer *head, const char *start)
{
    return strncmp(head->bytes, start, strlen(start)) == 0;
}

static bool has_bytes_at(const struct text_buffer *head, size_t at, const char *bytes)
{
    return at + strlen(bytes) <= head->length &&
           memcmp(head->bytes + at, bytes, strlen(bytes)) == 0;
}

static bool is_text(const struct text_buffer *head)
{
    return strlen(head->bytes) == head->length;
}

// One whole game, laid out to the byte as the export does it.
static bool is_exported_game(const struct text_buffer *head)
{
    static const char *const later_tags[] = {"Site", "Date", "Round", "White", "Black", "Result"};
    const char *line = head->bytes;
    for (size_t i = 0; i < COUNT_OF(later_tags); i++) {
        char start[16];
        snprintf(start, sizeof start, "\"]\n[%s \"", later_tags[i]);
        const char *end = strchr(line, '\n');
        if (end == NULL || strncmp(end - 2, start, strlen(start)) != 0) {
            return false;
        }
        line = end + 1;
    }
    const char *moves = strstr(line, "\n\n");
    return moves != NULL && strstr(moves + 2, "\n\n") == head->bytes + head->length - 2 &&
           strstr(moves, "\n[") == NULL;
}

static bool is_review(const struct text_buffer *head)
{
    const char *tag = strstr(head->bytes, "\n[Annotator \"");
    const char *name = tag != NULL ? strstr(tag, FILE_KIND_REVIEWER "\"]\n") : NULL;
    return name != NULL && name < strchr(tag + 1, '\n') && is_exported_game(head);
}

// RGB with 8 bits, and just a colour space before the pixels.
static bool is_screenshot(const struct text_buffer *head)
{
    return has_bytes_at(head, 24, "\x08\x02") && has_bytes_at(head, 37, "sRGB") &&
           has_bytes_at(head, 50, "IDAT");
}

// The top bytes of a vector table: a stack in RAM, and a reset handler in the flash.
static bool is_flash_image(const struct text_buffer *head)
{
    return (has_bytes_at(head, 3, "\x10") || has_bytes_at(head, 3, "\x20")) &&
           has_bytes_at(head, 7, "\x08");
}

static bool is_damaged_backup(const struct text_buffer *head)
{
    bool is_cut_short = is_text(head) && strncmp(head->bytes, BACKUP_START, head->length) == 0;
    bool is_utf_16 = starts_with(head, "\xFF\xFE") || starts_with(head, "\xFE\xFF");
    return is_cut_short || (head->length == FILE_KIND_BACKUP_BYTES && !is_text(head) && !is_utf_16);
}

// Each whole line is names between semicolons, a space and a count.
static bool is_collapsed_stacks(const struct text_buffer *head)
{
    const char *line = head->bytes;
    for (const char *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        const char *count = line + strcspn(line, " \n") + 1;
        if (count >= end || count + strspn(count, "0123456789") != end) {
            return false;
        }
    }
    return line > head->bytes;
}

// The first row that fits decides. A member that is left out always fits.
static const struct sign {
    enum file_kind kind;
    const char *start;
    const char *marks[2]; // anywhere in the file's head
    bool (*fits)(const struct text_buffer *head);
} signs[] = {
    {KIND_MONKEY_SCRIPT, SCRIPT_START, .marks = {"\n  \"name\": \"Monkey seed "}},
    {KIND_CUT_SCRIPT, SCRIPT_START, .marks = {"\n  \"name\": \"A power cut leaves "}},
    {KIND_SCRIPT, SCRIPT_START, .marks = {"\n  \"name\": "}}, // a recording has none until edited
    {KIND_RECORDING, SCRIPT_START, .marks = {"\n  \"firmware\": \"", "\n  \"setup\": {\"seed\": "}},
    {KIND_TRACE, .start = "{\"time_ms\": 0, \""},
    {KIND_WATCH, .start = "{\"lcd\":", .marks = {"\"busy\":", "\"items\":"}},
    {KIND_JUNIT, .start = "<?xml ", .marks = {"\n<testsuites name=\"ct800-sim\" "}},
    {KIND_REPORT, .start = "<!DOCTYPE html>", .marks = {"\n<title>CT800 test report</title>"}},
    {KIND_BACKUP, .start = BACKUP_START},
    {KIND_COVERAGE, .start = "TN:ct800_sim\n"},
    {KIND_WAVEFORM, .start = "$version ct800-sim "},
    {KIND_SERIAL_LOG, .start = "# ct800-sim serial output"},
    {KIND_REVIEW, GAME_START, .fits = is_review},
    {KIND_EXPORTED_GAME, GAME_START, .fits = is_exported_game},
    {KIND_SCREENSHOT, PNG_START, .fits = is_screenshot},
    {KIND_PICTURE, .start = PNG_START},
    {KIND_ELF, .start = "\177ELF"},
    {KIND_FLASH_IMAGE, .start = ":0"},
    {KIND_FLASH_IMAGE, .start = ":1"},
    {KIND_FLASH_IMAGE, .fits = is_flash_image},
    {KIND_BACKUP, .fits = is_damaged_backup},
    {KIND_SCRIPT, .marks = {"{", "\"steps\""}},
    {KIND_JSON, .start = "{"},
    {KIND_MARKUP, .start = "<"},
    {KIND_PGN, .marks = {GAME_START}},
    {KIND_PGN, .marks = {"[White \""}},
    {KIND_PGN, .start = "1."},
    {KIND_STACKS, .marks = {";"}, .fits = is_collapsed_stacks},
    {KIND_TEXT, .fits = is_text},
    {.kind = KIND_BINARY},
};

static bool shows(const struct text_buffer *head, const struct sign *sign)
{
    bool fits = sign->start == NULL || starts_with(head, sign->start);
    for (size_t i = 0; i < COUNT_OF(sign->marks) && sign->marks[i] != NULL; i++) {
        fits = fits && strstr(head->bytes, sign->marks[i]) != NULL;
    }
    return fits && (sign->fits == NULL || sign->fits(head));
}

// Of what may be a game, the head is all of it: a second game makes it somebody's collection.
static bool read_head(const char *path, struct text_buffer *head)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    char chunk[HEAD_BYTES];
    do {
        text_append_bytes(head, chunk, fread(chunk, 1, sizeof chunk, file));
    } while (starts_with(head, GAME_START) && head->length < LONGEST_GAME_BYTES && !feof(file) &&
             !ferror(file));
    bool read = !ferror(file);
    fclose(file);
    return read;
}

enum file_kind file_kind_of(const char *path)
{
    struct text_buffer head = {0};
    enum file_kind kind = KIND_UNREADABLE;
    if (read_head(path, &head)) {
        const struct sign *sign = signs;
        while (!shows(&head, sign)) {
            sign++;
        }
        kind = sign->kind;
    }
    text_free(&head);
    return kind;
}

const char *file_kind_name(enum file_kind kind)
{
    static const char *const names[] = {
        [KIND_RECORDING] = "a recording",
        [KIND_MONKEY_SCRIPT] = "a script of the monkey",
        [KIND_CUT_SCRIPT] = "a script of a power cut",
        [KIND_TRACE] = "a trace",
        [KIND_WATCH] = "a log of the window",
        [KIND_JUNIT] = "a JUnit report",
        [KIND_REPORT] = "an HTML report",
        [KIND_BACKUP] = "a backup file",
        [KIND_EXPORTED_GAME] = "a PGN export",
        [KIND_REVIEW] = "a review",
        [KIND_SCREENSHOT] = "a screenshot",
        [KIND_COVERAGE] = "a coverage file",
        [KIND_STACKS] = "a list of collapsed stacks",
        [KIND_WAVEFORM] = "a waveform",
        [KIND_SERIAL_LOG] = "a log of the serial output",
        [KIND_SCRIPT] = "a script",
        [KIND_JSON] = "a JSON file",
        [KIND_PGN] = "a PGN file from elsewhere",
        [KIND_FLASH_IMAGE] = "a flash image",
        [KIND_ELF] = "an ELF file",
        [KIND_PICTURE] = "a picture from elsewhere",
        [KIND_MARKUP] = "an HTML or XML file from elsewhere",
        [KIND_TEXT] = "some other text",
        [KIND_BINARY] = "some other binary data",
        [KIND_UNREADABLE] = "unreadable",
    };
    return names[kind];
}
