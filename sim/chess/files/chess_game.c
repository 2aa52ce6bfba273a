#include "chess_game.h"

#include "allocation.h"
#include "encoding.h"
#include "san.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DELETE_CHARACTER 0x7F

static struct chess_ply *last_ply(struct chess_game *game)
{
    return &game->plies[game->ply_count];
}

void chess_game_start(struct chess_game *game, const struct position *start)
{
    *game = (struct chess_game){.ply_capacity = 1};
    game->plies = allocate_zeroed(1, sizeof *game->plies);
    if (start != NULL) {
        game->plies[0].position = *start;
    } else {
        position_set_initial(&game->plies[0].position);
    }
}

void chess_game_from_moves(struct chess_game *game, const struct position *start,
                           const chess_move *moves, size_t count, enum chess_result result)
{
    chess_game_start(game, start);
    for (size_t i = 0; i < count; i++) {
        chess_game_play(game, moves[i]);
    }
    game->result = result;
}

void chess_game_free(struct chess_game *game)
{
    for (size_t ply = 0; game->plies != NULL && ply <= game->ply_count; ply++) {
        text_free(&game->plies[ply].comment);
        free(game->plies[ply].new_title);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        free(game->tags[i].name);
        free(game->tags[i].value);
    }
    free(game->plies);
    free(game->tags);
    *game = (struct chess_game){0};
}

void chess_game_play(struct chess_game *game, chess_move move)
{
    struct chess_ply next = {.move = move, .position = last_ply(game)->position};
    position_play(&next.position, move);
    game->ply_count++;
    game->plies = allocate_room(game->plies, &game->ply_capacity, game->ply_count + 1, sizeof next);
    *last_ply(game) = next;
}

bool chess_game_play_text(struct chess_game *game, struct span text, size_t line,
                          struct problem *problem)
{
    const struct position *position = chess_game_last_position(game);
    chess_move move = NO_MOVE;
    if (game->ply_count == CHESS_PLY_LIMIT) {
        problem_set(problem, "the game is longer than the limit of %d plies", CHESS_PLY_LIMIT);
    } else {
        move = san_read(position, text, problem);
    }
    if (move == NO_MOVE) {
        return FAIL(problem, "move %d%s %.*s: %s", position->move_number, san_dots(position),
                    SPAN_QUOTED(text), problem->text);
    }
    chess_game_play(game, move);
    last_ply(game)->line = line;
    return true;
}

// Appends the words with one space before each, unless it is the first of the text.
static void append_tidily(struct text_buffer *text, struct span words)
{
    size_t old_length = text->length;
    bool in_gap = true;
    text_append(text, "");
    for (const char *at = words.start; at < words.end; at++) {
        bool is_gap = (unsigned char)*at <= ' ' || *at == DELETE_CHARACTER;
        if (!is_gap && in_gap && text->length > 0) {
            text_append_char(text, ' ');
        }
        if (!is_gap) {
            text_append_char(text, *at);
        }
        in_gap = is_gap;
    }
    encoding_mend(text->bytes + old_length, text->length - old_length);
}

static void replace_tidily(char **text, struct span words)
{
    struct text_buffer tidy = {0};
    append_tidily(&tidy, words);
    free(*text);
    *text = tidy.bytes;
}

// The number of tags if there is none of this name.
static size_t find_tag(const struct chess_game *game, const char *name)
{
    size_t index = 0;
    while (index < game->tag_count && strcmp(game->tags[index].name, name) != 0) {
        index++;
    }
    return index;
}

void chess_game_set_tag(struct chess_game *game, const char *name, const char *value)
{
    size_t index = find_tag(game, name);
    if (index == game->tag_count) {
        game->tag_count++;
        game->tags =
            allocate_room(game->tags, &game->tag_capacity, game->tag_count, sizeof *game->tags);
        game->tags[index] = (struct chess_tag){.name = allocate_text(name)};
    }
    replace_tidily(&game->tags[index].value, span_of(value));
}

void chess_game_add_comment(struct chess_game *game, struct span comment)
{
    append_tidily(&last_ply(game)->comment, comment);
}

void chess_game_set_title(struct chess_game *game, struct span title)
{
    replace_tidily(&last_ply(game)->new_title, title);
}

const char *chess_game_tag(const struct chess_game *game, const char *name)
{
    size_t index = find_tag(game, name);
    return index < game->tag_count ? game->tags[index].value : NULL;
}

const char *chess_game_comment(const struct chess_game *game, size_t ply)
{
    return text_string(&game->plies[ply].comment);
}

const char *chess_game_title(const struct chess_game *game, size_t ply)
{
    while (ply > 0 && game->plies[ply].new_title == NULL) {
        ply--;
    }
    return game->plies[ply].new_title != NULL ? game->plies[ply].new_title : "";
}

struct move_name chess_game_move_name(const struct chess_game *game, size_t ply)
{
    const struct position *before = &game->plies[ply - 1].position;
    struct move_name name;
    snprintf(name.text, sizeof name.text, "%d%s %s", before->move_number, san_dots(before),
             san_write(before, game->plies[ply].move).text);
    return name;
}

const struct position *chess_game_last_position(const struct chess_game *game)
{
    return &game->plies[game->ply_count].position;
}

bool chess_game_is_set_up(const struct chess_game *game)
{
    const struct position *start = &game->plies[0].position;
    struct position initial;
    position_set_initial(&initial);
    return start->key != initial.key || start->halfmove_clock != 0 || start->move_number != 1;
}

const char *chess_result_text(enum chess_result result)
{
    static const char *const texts[] = {
        [CHESS_UNFINISHED] = "*",
        [CHESS_WHITE_WINS] = "1-0",
        [CHESS_BLACK_WINS] = "0-1",
        [CHESS_DRAWN] = "1/2-1/2",
    };
    return texts[result];
}
