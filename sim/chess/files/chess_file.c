#include "chess_file.h"

#include "chess_walk.h"

static bool read_source(struct chess_source *source, enum chess_format format, size_t number,
                        const struct chess_language *language, struct chess_game *game,
                        struct problem *problem)
{
    if (number == 0) {
        return FAIL(problem, "%s: games are counted from 1", source->name);
    }
    struct chess_walk walk;
    if (!chess_walk_start(&walk, source, format, problem) ||
        !chess_walk_to(&walk, number, problem)) {
        return false;
    }
    bool read = chess_walk_read(&walk, language, game, problem);
    // What cannot be found counts as a game, so that whoever asks for it learns of the fault.
    struct problem of_the_next;
    game->has_next = !chess_walk_next(&walk, &of_the_next) || !span_is_empty(walk.game);
    return read;
}

bool chess_file_read_in(const char *path, size_t number, const struct chess_language *language,
                        struct chess_game *game, struct problem *problem)
{
    struct chess_source source;
    game->has_next = false;
    bool read = source_open(&source, path, problem) &&
                read_source(&source, chess_format_of_path(path), number, language, game, problem);
    source_close(&source);
    return read;
}

bool chess_file_read(const char *path, size_t number, struct chess_game *game,
                     struct problem *problem)
{
    return chess_file_read_in(path, number, NULL, game, problem);
}

bool chess_text_read(const struct chess_text *text, size_t number, struct chess_game *game,
                     struct problem *problem)
{
    game->has_next = false;
    if (text->length == 0) {
        return FAIL(problem, "%s: there is no chess game in it", text->name);
    }
    struct chess_source source =
        source_of_text((struct span){text->bytes, text->bytes + text->length}, text->name);
    bool read = read_source(&source, text->format, number, NULL, game, problem);
    source_close(&source);
    return read;
}
