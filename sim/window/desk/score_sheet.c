#include "score_sheet.h"

#include "game_tags.h"

#include <time.h>

static void set_tags(struct chess_game *game, const struct announced *announced)
{
    char date[sizeof "1992.11.04"];
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today) != NULL && strftime(date, sizeof date, "%Y.%m.%d", &today) > 0) {
        chess_game_set_tag(game, "Date", date);
    }
    game_tags_set(game, announced->computer_plays, announced->result);
}

static void copy_comment(struct chess_game *game, const struct chess_game *file)
{
    const char *comment = chess_game_comment(file, game->ply_count);
    chess_game_add_comment(game, span_of(comment));
}

// The device's editor restarts the counters, so the file's start position is the better one.
// Returns whether all moves are the file's.
static bool rebuild(struct chess_game *game, const struct announced_game *announced,
                    const struct chess_game *file)
{
    bool in_step = file->plies != NULL && file->plies[0].position.key == announced->start.key;
    chess_game_start(game, in_step ? &file->plies[0].position : &announced->start);
    for (size_t ply = 0; ply < (size_t)announced->ply; ply++) {
        if (in_step) {
            copy_comment(game, file);
        }
        chess_move move = announced->moves[ply];
        in_step = in_step && ply < file->ply_count && file->plies[ply + 1].move == move;
        chess_game_play(game, move);
    }
    if (in_step) {
        copy_comment(game, file);
    }
    return in_step;
}

static uint64_t last_key(const struct chess_game *game)
{
    return game->plies == NULL ? 0 : chess_game_last_position(game)->key;
}

void score_sheet_update(struct score_sheet *sheet, const struct announced *announced)
{
    uint64_t former_key = last_key(&sheet->played);
    size_t former_count = sheet->played.ply_count;
    bool followed = sheet->follows_file;
    chess_game_free(&sheet->played);
    // Undoing to the start keeps a redo list; only a new game has no moves at all.
    if (!announced->has_game || (announced->game.length == 0 && former_count > 0)) {
        chess_game_free(&sheet->file);
    }
    sheet->follows_file =
        announced->has_game && rebuild(&sheet->played, &announced->game, &sheet->file);
    if (announced->has_game) {
        set_tags(&sheet->played, announced);
    }
    if (last_key(&sheet->played) != former_key || sheet->played.ply_count != former_count ||
        sheet->follows_file != followed) {
        sheet->viewed = sheet->played.ply_count;
    }
}

void score_sheet_set_file(struct score_sheet *sheet, struct chess_game *file)
{
    chess_game_free(&sheet->file);
    sheet->follows_file = false;
    sheet->viewed = sheet->played.ply_count;
    if (file != NULL) {
        sheet->file = *file;
        *file = (struct chess_game){0};
    }
}

const struct chess_game *score_sheet_game(const struct score_sheet *sheet)
{
    if (sheet->played.plies == NULL) {
        return NULL;
    }
    return sheet->follows_file ? &sheet->file : &sheet->played;
}

const struct chess_game *score_sheet_export(const struct score_sheet *sheet)
{
    const struct chess_game *game = score_sheet_game(sheet);
    if (game == &sheet->file && game->ply_count != sheet->played.ply_count) {
        return &sheet->played;
    }
    return game;
}

bool score_sheet_is_browsing(const struct score_sheet *sheet)
{
    return sheet->viewed != sheet->played.ply_count;
}

void score_sheet_step(struct score_sheet *sheet, int plies)
{
    const struct chess_game *game = score_sheet_game(sheet);
    long last = game == NULL ? 0 : (long)game->ply_count;
    long wanted = (long)sheet->viewed + plies;
    wanted = wanted < last ? wanted : last;
    sheet->viewed = wanted > 0 ? (size_t)wanted : 0;
}

void score_sheet_free(struct score_sheet *sheet)
{
    chess_game_free(&sheet->played);
    chess_game_free(&sheet->file);
    *sheet = (struct score_sheet){0};
}
