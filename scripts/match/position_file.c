#include "position_file.h"

#include "allocation.h"
#include "encoding.h"
#include "exit_status.h"
#include "fen.h"
#include "files.h"

#include <stdio.h>
#include <string.h>

#define BYTES_MOST ((size_t)64 << 20)
#define BLANKS " \t"
#define EPD_FIELDS 4

static const char *parse_entry(struct position_entry *entry, char *line)
{
    char *end = line;
    for (int field = 0; field < EPD_FIELDS; field++) {
        end += strspn(end, BLANKS);
        end += strcspn(end, BLANKS);
    }
    end += strspn(end, BLANKS "0123456789");
    entry->operations = end;
    char fen[2 * FEN_SIZE];
    snprintf(fen, sizeof(fen), "%.*s", (int)(end - line), line);
    return fen_parse(&entry->position, fen);
}

static bool read_positions(struct position_file *file, const char *path, struct problem *problem)
{
    if (!file_read(path, BYTES_MOST, &file->text, problem) ||
        !encoding_decode(&file->text, ENCODING_LATIN_1, problem)) {
        return false;
    }
    text_append_char(&file->text, '\n');
    char *rest = NULL;
    for (char *line = strtok_r(file->text.bytes, "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest)) {
        if (line[strspn(line, BLANKS)] == '\0') {
            continue;
        }
        file->entries =
            allocate_room(file->entries, &file->capacity, file->count + 1, sizeof(*file->entries));
        const char *reason = parse_entry(&file->entries[file->count++], line);
        if (reason != NULL) {
            return FAIL(problem, "%s: position %zu: %s", path, file->count, reason);
        }
    }
    return file->count > 0 || FAIL(problem, "%s: no positions", path);
}

bool position_file_from_arguments(struct position_file *file, const struct command_usage *usage,
                                  int argc, char **argv, struct word_list *operands, int *status)
{
    if (!options_parse(usage, argc, argv, operands, status)) {
        return false;
    }
    struct problem problem;
    if (!read_positions(file, operands->words[0], &problem)) {
        problem_print(&problem);
        *status = STATUS_BAD_INPUT;
        return false;
    }
    return true;
}
