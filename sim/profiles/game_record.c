#include "game_record.h"

#include "game_tags.h"
#include "system_time.h"

void game_record_set_date(struct chess_game *game)
{
    char date[sizeof "1992.11.04"];
    struct tm today;
    if (system_time_local(&today) && strftime(date, sizeof date, "%Y.%m.%d", &today) > 0) {
        chess_game_set_tag(game, "Date", date);
    }
}

// The device's editor restarts the counters, so the file's start position is the better one.
// Returns whether all moves are the file's.
static bool rebuild(struct chess_game *game, const struct followed_game *situation,
                    const struct chess_game *file)
{
    bool in_step = file->plies != NULL && file->plies[0].position.key == situation->start.key;
    chess_game_start(game, in_step ? &file->plies[0].position : &situation->start);
    for (size_t ply = 0; ply < (size_t)situation->ply; ply++) {
        if (in_step) {
            chess_game_copy_annotations(game, file);
        }
        chess_move move = situation->moves[ply];
        in_step = in_step && ply < file->ply_count && file->plies[ply + 1].move == move;
        chess_game_play(game, move);
    }
    if (in_step) {
        chess_game_copy_annotations(game, file);
    }
    return in_step;
}

static uint64_t last_key(const struct chess_game *game)
{
    return game->plies == NULL ? 0 : chess_game_last_position(game)->key;
}

void game_record_update(struct game_record *record, const struct situation *situation)
{
    uint64_t former_key = last_key(&record->played);
    size_t former_count = record->played.ply_count;
    bool followed = record->follows_file;
    chess_game_free(&record->played);
    // Undoing to the start keeps a redo list; only a new game has no moves at all.
    if (!situation->has_game || (situation->game.length == 0 && former_count > 0)) {
        chess_game_free(&record->file);
    }
    record->follows_file =
        situation->has_game && rebuild(&record->played, &situation->game, &record->file);
    if (situation->has_game) {
        game_record_set_date(&record->played);
        game_tags_set(&record->played, situation->computer_plays, situation->result);
    }
    if (last_key(&record->played) != former_key || record->played.ply_count != former_count ||
        record->follows_file != followed) {
        record->viewed = record->played.ply_count;
    }
}

void game_record_set_file(struct game_record *record, struct chess_game *file)
{
    chess_game_free(&record->file);
    record->follows_file = false;
    record->viewed = record->played.ply_count;
    if (file != NULL) {
        record->file = *file;
        *file = (struct chess_game){0};
    }
}

const struct chess_game *game_record_game(const struct game_record *record)
{
    if (record->played.plies == NULL) {
        return NULL;
    }
    return record->follows_file ? &record->file : &record->played;
}

const struct chess_game *game_record_export(const struct game_record *record)
{
    const struct chess_game *game = game_record_game(record);
    if (game == &record->file && game->ply_count != record->played.ply_count) {
        return &record->played;
    }
    return game;
}

bool game_record_is_browsing(const struct game_record *record)
{
    return record->viewed != record->played.ply_count;
}

void game_record_step(struct game_record *record, int plies)
{
    const struct chess_game *game = game_record_game(record);
    long last = game == NULL ? 0 : (long)game->ply_count;
    long wanted = (long)record->viewed + plies;
    wanted = wanted < last ? wanted : last;
    record->viewed = wanted > 0 ? (size_t)wanted : 0;
}

void game_record_free(struct game_record *record)
{
    chess_game_free(&record->played);
    chess_game_free(&record->file);
    *record = (struct game_record){0};
}
