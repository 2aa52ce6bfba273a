#include "chess_index.h"

#include "allocation.h"
#include "chess_walk.h"
#include "file_system.h"
#include "pgn_summary.h"

#include <stdlib.h>
#include <zlib.h>

// Of a file's text. The other formats are read in full to be listed, which takes longer.
#define PGN_STEP_BYTES (64 << 10)
#define OTHER_STEP_BYTES (8 << 10)

struct place {
    uint64_t offset;
    size_t line;
    uint32_t length;
    uint32_t checksum;
};

struct chess_index {
    char *path;
    uint64_t file_size;
    struct chess_source source;
    struct chess_walk walk; // is at the first game that is not listed yet
    bool is_complete;
    struct problem shortfall;
    struct game_list list;
    struct place *places;
    size_t place_capacity;
};

static uint32_t checksum_of(struct span text)
{
    return (uint32_t)crc32(0, (const Bytef *)text.start, (uInt)span_length(text));
}

static bool add_by_reading(struct chess_index *index)
{
    struct chess_game game = {0};
    struct problem problem;
    if (!chess_walk_read(&index->walk, NULL, &game, &problem)) {
        chess_game_start(&game, NULL);
        chess_game_set_title(&game, span_of("(faulty)"));
    }
    bool added = game_list_add_game(&index->list, &game);
    chess_game_free(&game);
    return added;
}

static bool add_game(struct chess_index *index)
{
    const struct chess_walk *walk = &index->walk;
    if (!(walk->reader == &pgn_reader ? pgn_summary_add(&index->list, walk->game)
                                      : add_by_reading(index))) {
        return FAIL(&index->shortfall, "%s: only the first %d %ss are listed, which is the limit",
                    index->path, GAME_LIST_LIMIT, walk->reader->noun);
    }
    index->places =
        allocate_room(index->places, &index->place_capacity, walk->number, sizeof *index->places);
    index->places[walk->number - 1] = (struct place){
        .offset = index->source.offset,
        .line = index->source.line,
        .length = (uint32_t)span_length(walk->game),
        .checksum = checksum_of(walk->game),
    };
    return true;
}

bool chess_index_extend(struct chess_index *index)
{
    struct chess_walk *walk = &index->walk;
    uint64_t end =
        index->source.offset + (walk->reader == &pgn_reader ? PGN_STEP_BYTES : OTHER_STEP_BYTES);
    while (!index->is_complete && index->source.offset < end) {
        index->is_complete = !add_game(index) || !chess_walk_next(walk, &index->shortfall) ||
                             span_is_empty(walk->game);
    }
    if (index->is_complete) {
        source_release_file(&index->source);
    }
    return !index->is_complete;
}

struct chess_index *chess_index_open(const char *path, struct problem *problem)
{
    struct file_facts facts = file_facts_of(path);
    if (facts.type == FILE_SPECIAL) {
        problem_set(problem, "%s: the games of a pipe or a device cannot be listed", path);
        return NULL;
    }
    struct chess_index *index = allocate_zeroed(1, sizeof *index);
    index->path = allocate_text(path);
    index->file_size = facts.size;
    if (!source_open(&index->source, index->path, problem) ||
        !chess_walk_start(&index->walk, &index->source, chess_format_of_path(path), problem) ||
        !chess_walk_to(&index->walk, 1, problem) || !chess_walk_check_text(&index->walk, problem)) {
        chess_index_close(index);
        return NULL;
    }
    chess_index_extend(index);
    return index;
}

void chess_index_close(struct chess_index *index)
{
    if (index != NULL) {
        source_close(&index->source);
        game_list_free(&index->list);
        free(index->places);
        free(index->path);
        free(index);
    }
}

bool chess_index_is_complete(const struct chess_index *index)
{
    return index->is_complete;
}

int chess_index_percent(const struct chess_index *index)
{
    if (index->is_complete) {
        return 100;
    }
    uint64_t percent = 100 * (uint64_t)gzoffset(index->source.file) / (index->file_size + 1);
    return percent < 100 ? (int)percent : 99;
}

const char *chess_index_shortfall(const struct chess_index *index)
{
    return index->shortfall.text;
}

struct game_list *chess_index_list(struct chess_index *index)
{
    return &index->list;
}

static bool find_again(const struct chess_index *index, const struct place *place,
                       struct chess_walk *walk, struct problem *problem)
{
    struct span ahead;
    if (!source_open(walk->source, index->path, problem) ||
        !source_seek(walk->source, &index->source, place->offset, problem) ||
        !source_look(walk->source, place->length, &ahead, problem)) {
        return false;
    }
    walk->source->line = place->line;
    bool is_there = span_length(ahead) >= place->length;
    walk->game = (struct span){ahead.start, ahead.start + (is_there ? place->length : 0)};
    return (is_there && checksum_of(walk->game) == place->checksum) ||
           FAIL(problem, "%s: the file has changed since it was listed: open it again",
                index->path);
}

bool chess_index_read(const struct chess_index *index, size_t number,
                      const struct chess_language *language, struct chess_game *game,
                      struct problem *problem)
{
    game->has_next = false;
    if (number == 0 || number > index->list.count) {
        return FAIL(problem, "%s: there is no %s %zu in the list", index->path,
                    index->walk.reader->noun, number);
    }
    struct chess_source source;
    struct chess_walk walk = {.source = &source, .reader = index->walk.reader, .number = number};
    bool read = find_again(index, &index->places[number - 1], &walk, problem) &&
                chess_walk_read(&walk, language, game, problem);
    source_close(&source);
    game->has_next = number < index->list.count || !index->is_complete;
    return read;
}
