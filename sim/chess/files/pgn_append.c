#include "pgn_append.h"

#include "chess_walk.h"
#include "file_kind.h"
#include "file_system.h"
#include "files.h"
#include "pgn_token.h"
#include "pgn_write.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

static bool is_at_a_game(const struct chess_walk *walk)
{
    struct pgn_scanner scanner = {.rest = walk->game};
    struct chess_game game = {0};
    struct problem ignored;
    bool is_game =
        pgn_next_token(&scanner).kind == PGN_TAG || chess_walk_read(walk, NULL, &game, &ignored);
    chess_game_free(&game);
    return is_game;
}

// The reader finds a game in a web page or a script too, so that alone does not make a collection.
static bool is_collection(struct chess_walk *walk, enum file_kind kind)
{
    struct span ahead;
    struct problem ignored;
    bool is_named_so = path_has_extension(walk->source->name, ".pgn");
    if (walk->reader != &pgn_reader || !source_look(walk->source, 0, &ahead, &ignored)) {
        return false;
    }
    if (span_is_empty(span_trimmed(ahead))) {
        return true;
    }
    return (is_named_so || kind == KIND_PGN || kind == KIND_EXPORTED_GAME || kind == KIND_REVIEW) &&
           chess_walk_to(walk, 1, &ignored) && chess_walk_check_text(walk, &ignored) &&
           is_at_a_game(walk);
}

static bool check_collection(struct chess_source *source, const char *path, struct problem *problem)
{
    struct chess_walk walk;
    if (!source_open(source, path, problem) ||
        !chess_walk_start(&walk, source, chess_format_of_path(path), problem)) {
        return false;
    }
    if (gzdirect(source->file) == 0) {
        return FAIL(problem, "%s: a game cannot be added to a gzip file: unpack it first", path);
    }
    enum file_kind kind = file_kind_of(path);
    return is_collection(&walk, kind) ||
           FAIL(problem, "a game cannot be added to %s, which seems to be %s", path,
                file_kind_name(kind == KIND_PGN ? KIND_TEXT : kind));
}

// How many line ends the file lacks for an empty line after its last game.
static size_t missing_line_ends(const struct chess_source *source, uint64_t size)
{
    char tail[sizeof "\r_\n_\r_\n_" - 1]; // two of the longest: those of DOS in UTF-16
    size_t length = size < sizeof tail ? (size_t)size : sizeof tail;
    if (!source_can_seek_to(size) || gzseek(source->file, (z_off_t)(size - length), SEEK_SET) < 0 ||
        gzread(source->file, tail, (unsigned)length) != (int)length) {
        return 2;
    }
    size_t missing = 2;
    for (; length > 0 && missing > 0 && strchr("\r\n", tail[length - 1]) != NULL; length--) {
        missing -= tail[length - 1] == '\n';
    }
    return missing;
}

static bool compose(const struct chess_game *game, const struct chess_source *file, uint64_t size,
                    struct text_buffer *addition, struct problem *problem)
{
    struct text_buffer text = {0};
    text_append_bytes(&text, "\n\n", missing_line_ends(file, size));
    pgn_write(game, &text);
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == '\n' && file->has_carriage_returns) {
            text_append_char(addition, '\r');
        }
        text_append_char(addition, text.bytes[i]);
    }
    text_free(&text);
    if (file->form != TEXT_UTF_16_LITTLE && file->form != TEXT_UTF_16_BIG) {
        return true;
    }
    if (!encoding_encode(addition, file->form, NULL, problem)) {
        return false;
    }
    size_t mark = strlen("\xFF\xFE");
    memmove(addition->bytes, addition->bytes + mark, addition->length - mark);
    text_truncate(addition, addition->length - mark);
    return true;
}

bool pgn_append_file(const struct chess_game *game, const char *path, struct problem *problem)
{
    struct file_facts facts = file_facts_of(path);
    if (facts.type != FILE_REGULAR || facts.size == 0) {
        return pgn_write_file(game, path, problem);
    }
    struct chess_source source;
    struct text_buffer addition = {0};
    bool ready = check_collection(&source, path, problem) &&
                 compose(game, &source, facts.size, &addition, problem);
    source_close(&source);
    bool appended = ready && (file_append(path, addition.bytes, addition.length) ||
                              FAIL(problem, "%s: %s", path, strerror(errno)));
    text_free(&addition);
    return appended;
}
