#include "game_keeper.h"

#include "allocation.h"
#include "chess_file.h"
#include "game_file.h"
#include "game_record.h"
#include "game_tags.h"
#include "pgn_write.h"
#include "player_tags.h"

#include <stdlib.h>
#include <string.h>

struct kept_game {
    struct chess_game game;
    struct game_file file;
    bool is_due;    // the file may not hold the game
    bool is_pasted; // so it has players of its own
    struct kept_game *next;
};

// --- Comparing. The moves of a followed game include its redo list.

static bool same_moves(const struct followed_game *a, const struct followed_game *b, int plies)
{
    return a->start.key == b->start.key && plies <= a->length && plies <= b->length &&
           memcmp(a->moves, b->moves, (size_t)plies * sizeof *a->moves) == 0;
}

static struct followed_game moves_of(const struct chess_game *game)
{
    struct followed_game moves;
    followed_game_start(&moves, &game->plies[0].position);
    while ((size_t)moves.length < game->ply_count && moves.length < SITUATION_MAX_PLIES) {
        moves.moves[moves.length] = game->plies[moves.length + 1].move;
        moves.length++;
    }
    return moves;
}

static bool counts(const struct followed_game *moves, bool computer_began)
{
    struct position initial;
    position_set_initial(&initial);
    return moves->length > (computer_began ? 1 : 0) || moves->start.key != initial.key;
}

static bool is_over(const struct situation *situation)
{
    return situation_game_is_over(situation) && situation->game.ply == situation->game.length;
}

// The game has all the device's moves, and its result.
static bool covers(const struct chess_game *game, const struct situation *situation)
{
    struct followed_game moves = moves_of(game);
    return same_moves(&moves, &situation->game, situation->game.length) &&
           (!is_over(situation) ||
            (moves.length == situation->game.length &&
             strcmp(chess_result_text(game->result), situation->result) == 0));
}

static bool leads_to(const struct chess_game *game, const struct situation *situation)
{
    struct followed_game moves = moves_of(game);
    return game->result == CHESS_UNFINISHED && game->ply_count <= SITUATION_MAX_PLIES &&
           same_moves(&moves, &situation->game, moves.length);
}

static bool covers_or_leads_to(const struct chess_game *game, const void *situation)
{
    return covers(game, situation) || leads_to(game, situation);
}

// --- Keeping

static struct kept_game *add(struct game_keeper *keeper, struct kept_game game)
{
    game.next = keeper->games;
    keeper->games = allocate_zeroed(1, sizeof game);
    *keeper->games = game;
    return keeper->games;
}

static struct kept_game *find(const struct game_keeper *keeper, const struct situation *situation,
                              bool (*fits)(const struct chess_game *, const struct situation *))
{
    struct kept_game *kept = keeper->games;
    while (kept != NULL && !fits(&kept->game, situation)) {
        kept = kept->next;
    }
    return kept;
}

// The game that covers the device's. If there is none, one is extended or begun.
static struct kept_game *hold(struct game_keeper *keeper, const struct situation *situation)
{
    struct kept_game *kept = find(keeper, situation, covers);
    if (kept != NULL) {
        return kept;
    }
    kept = find(keeper, situation, leads_to);
    if (kept == NULL) {
        kept = add(keeper, (struct kept_game){0});
        chess_game_start(&kept->game, &situation->game.start);
        game_record_set_date(&kept->game);
    }
    while (kept->game.ply_count < (size_t)situation->game.length) {
        chess_game_play(&kept->game, situation->game.moves[kept->game.ply_count]);
    }
    // A pasted game takes the result, but keeps its players.
    struct chess_game ending = {0};
    struct chess_game *tagged = kept->is_pasted ? &ending : &kept->game;
    game_tags_set(tagged, situation->computer_plays, is_over(situation) ? situation->result : "*");
    player_tags_set(tagged, situation, keeper->player != NULL ? keeper->player : "");
    kept->game.result = tagged->result;
    chess_game_free(&ending);
    return kept;
}

bool game_keeper_secure(struct game_keeper *keeper)
{
    bool was_failing = keeper->trouble.text[0] != '\0';
    bool all_kept = true;
    for (struct kept_game *kept = keeper->games; kept != NULL; kept = kept->next) {
        if (kept->is_due || kept == keeper->holder) {
            kept->is_due = !game_file_update(&kept->file, &kept->game, &keeper->trouble);
            all_kept = all_kept && !kept->is_due;
        }
    }
    if (all_kept) {
        keeper->trouble.text[0] = '\0';
    }
    keeper->trouble_is_new = !all_kept && (keeper->trouble_is_new || !was_failing);
    return all_kept;
}

static void change_holder(struct game_keeper *keeper, struct kept_game *holder, bool is_whole)
{
    if (keeper->holder != NULL) {
        keeper->holder->is_due = true; // a last look at whether its file is still there
        if (keeper->holder_is_whole && (holder != keeper->holder || !is_whole)) {
            keeper->left = keeper->holder;
        }
    }
    keeper->holder = holder;
    keeper->holder_is_whole = is_whole;
    game_keeper_secure(keeper);
}

void game_keeper_leave(struct game_keeper *keeper)
{
    change_holder(keeper, NULL, false);
}

static void keep(struct game_keeper *keeper, const struct situation *situation)
{
    struct kept_game *holder = hold(keeper, situation);
    change_holder(keeper, holder, holder->game.ply_count == (size_t)situation->game.length);
}

void game_keeper_follow(struct game_keeper *keeper, const struct situation *situation)
{
    const struct followed_game *moves = &situation->game;
    if (!situation->has_game) {
        keeper->seen.length = -1; // the same as none
        keeper->seen_counts = false;
        return;
    }
    if (moves->length == keeper->seen.length && same_moves(moves, &keeper->seen, moves->length) &&
        is_over(situation) == keeper->seen_is_over) {
        return;
    }
    bool counted = keeper->seen_counts;
    keeper->seen = *moves;
    keeper->seen_is_over = is_over(situation);
    keeper->seen_counts = counts(moves, situation->computer_plays[WHITE]);
    if (keeper->seen_counts && !same_moves(moves, &keeper->opened, moves->length)) {
        keep(keeper, situation);
    } else if (keeper->seen_counts || counted) {
        game_keeper_leave(keeper); // but not for the new game that each start begins with
    }
}

void game_keeper_add_saved(struct game_keeper *keeper, const struct situation *situation)
{
    if (!situation->has_game || !counts(&situation->game, false)) {
        return;
    }
    struct kept_game earlier = {0};
    if (game_file_find(&earlier.file, &earlier.game, covers_or_leads_to, situation)) {
        add(keeper, earlier);
    }
    keep(keeper, situation);
}

void game_keeper_add_incoming(struct game_keeper *keeper, const struct chess_game *game,
                              bool is_in_a_file)
{
    struct followed_game moves = moves_of(game);
    if (is_in_a_file) {
        keeper->opened = moves;
        return;
    }
    struct text_buffer text = {0};
    pgn_write(game, &text);
    struct kept_game *kept = keeper->games;
    while (kept != NULL && strcmp(text_string(&kept->file.written), text.bytes) != 0) {
        kept = kept->next;
    }
    const struct chess_text pgn = {"clipboard", text.bytes, text.length, CHESS_FORMAT_PGN};
    struct kept_game copy = {.is_due = true, .is_pasted = true};
    struct problem ignored; // the typing would keep its moves all the same
    if (kept == NULL && counts(&moves, false) && chess_text_read(&pgn, 1, &copy.game, &ignored)) {
        add(keeper, copy);
        game_keeper_secure(keeper);
    }
    text_free(&text);
}

// --- For the user

void game_keeper_append_unkept(const struct game_keeper *keeper, struct text_buffer *text)
{
    for (const struct kept_game *kept = keeper->games; kept != NULL; kept = kept->next) {
        struct text_buffer pgn = {0};
        if (kept->is_due) {
            pgn_write(&kept->game, &pgn);
        }
        if (strstr(text_string(text), text_string(&pgn)) == NULL) {
            text_append(text, pgn.bytes);
        }
        text_free(&pgn);
    }
}

void game_keeper_drop_unkept(struct game_keeper *keeper)
{
    if (keeper->holder != NULL && keeper->holder->is_due) {
        keeper->holder = NULL;
    }
    for (struct kept_game *kept = keeper->games; kept != NULL; kept = kept->next) {
        keeper->left = kept->is_due && keeper->left == kept ? NULL : keeper->left;
        kept->is_due = false;
    }
    game_keeper_secure(keeper);
}

static const char *path_of(const struct kept_game *kept)
{
    return kept != NULL && !kept->is_due ? kept->file.path : NULL;
}

const char *game_keeper_take_left(struct game_keeper *keeper)
{
    const char *path = path_of(keeper->left);
    keeper->left = NULL;
    return path;
}

const char *game_keeper_path(const struct game_keeper *keeper)
{
    return path_of(keeper->holder);
}

void game_keeper_free(struct game_keeper *keeper)
{
    while (keeper->games != NULL) {
        struct kept_game *kept = keeper->games;
        keeper->games = kept->next;
        chess_game_free(&kept->game);
        game_file_free(&kept->file);
        free(kept);
    }
}
