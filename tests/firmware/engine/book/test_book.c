#include <stdio.h>

#include "book.h"
#include "book_table.h"
#include "chess.h"
#include "suite.h"

#define FLASH_BYTES_MAX 90000
#define SEEN_SLOTS 65536

static struct position after_moves(const char *moves)
{
    struct position position;
    position_set_initial(&position);
    char text[NOTATION_MOVE_SIZE];
    for (int used = 0; sscanf(moves, "%5s%n", text, &used) == 1; moves += used) {
        chess_move move = notation_parse_move(&position, text);
        ck_assert_msg(move != NO_MOVE, "%s is illegal", text);
        position_play(&position, move);
    }
    return position;
}

// 0 if the device does not play the move.
static int weight_of(const char *line, const char *text)
{
    struct position position = after_moves(line);
    chess_move move = notation_parse_move(&position, text);
    ck_assert_int_ne(move, NO_MOVE);
    struct book_move moves[BOOK_MOVES_MAX];
    for (int i = book_moves(&position, moves) - 1; i >= 0; i--) {
        if (moves[i].move == move) {
            return moves[i].weight;
        }
    }
    return 0;
}

struct census {
    int positions, plies;
    uint64_t seen[SEEN_SLOTS];
};

static bool is_new(struct census *census, uint64_t key)
{
    uint64_t slot = key % SEEN_SLOTS;
    while (census->seen[slot] != 0 && census->seen[slot] != key) {
        slot = (slot + 1) % SEEN_SLOTS;
    }
    bool fresh = census->seen[slot] == 0;
    census->seen[slot] = key;
    return fresh;
}

// Counts what a game can reach with the device on one side, playing from the book. Each position
// and each pair of a position and a move counts once, whichever side the device has.
static void take_census(struct census *census, const struct position *position, enum colour device)
{
    struct book_move moves[BOOK_MOVES_MAX];
    int count = book_moves(position, moves);
    bool its_turn = position->side == device;
    if (count == 0 || !is_new(census, position->key + 1 + its_turn)) {
        return;
    }
    if (is_new(census, position->key)) {
        census->positions++;
        census->plies += count;
    }
    struct move_list next;
    rules_legal_moves(position, &next);
    for (int i = 0; i < (its_turn ? count : next.count); i++) {
        struct position after = *position;
        position_play(&after, its_turn ? moves[i].move : next.moves[i]);
        take_census(census, &after, device);
    }
}

START_TEST(holds_20000_plies_in_11000_positions)
{
    static struct census census;
    struct position start = after_moves("");
    take_census(&census, &start, WHITE);
    take_census(&census, &start, BLACK);
    size_t bytes = book_buckets[BOOK_BUCKETS] + sizeof book_buckets;
    printf("book: %d plies in %d positions, %zu bytes\n", census.plies, census.positions, bytes);
    fflush(stdout);
    ck_assert_int_ge(census.plies, 20000);
    ck_assert_int_ge(census.positions, 11000);
    ck_assert_uint_le(bytes, FLASH_BYTES_MAX);
}
END_TEST

START_TEST(answers_every_first_move)
{
    struct position start = after_moves("");
    struct move_list list;
    rules_legal_moves(&start, &list);
    for (int i = 0; i < list.count; i++) {
        struct position position = start;
        position_play(&position, list.moves[i]);
        ck_assert(rules_is_legal(&position, book_choose(&position, (uint32_t)i)));
    }
}
END_TEST

START_TEST(finds_transpositions_and_entered_positions)
{
    struct position usual = after_moves("d2d4 g8f6 c2c4 e7e6 b1c3 f8b4");
    struct position roundabout = after_moves("b1c3 e7e6 c3b1 f8b4 c2c4 g8h6 b1c3 h6g4 d2d4 g4f6");
    struct position entered;
    const char *fen = "rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N5/PP2PPPP/R1BQKBNR w KQkq -";
    ck_assert_pstr_eq(fen_parse(&entered, fen), NULL);
    ck_assert_int_ne(book_choose(&usual, 0), NO_MOVE);
    ck_assert_int_eq(book_choose(&roundabout, 0), book_choose(&usual, 0));
    ck_assert_int_eq(book_choose(&entered, 0), book_choose(&usual, 0));
}
END_TEST

START_TEST(has_no_move_elsewhere)
{
    struct position position = after_moves("e2e4 e7e5 e1e2 e8e7 e2e1 e7e8");
    ck_assert_int_eq(book_choose(&position, 0), NO_MOVE);
}
END_TEST

START_TEST(gives_no_illegal_move_when_keys_collide)
{
    struct position position;
    ck_assert_pstr_eq(fen_parse(&position, "4k3/8/8/8/8/8/4P3/4K3 w - -"), NULL);
    position.key = after_moves("").key;
    ck_assert_int_eq(book_choose(&position, 0), NO_MOVE);
}
END_TEST

START_TEST(answers_poor_tries_but_does_not_play_them)
{
    ck_assert_int_eq(weight_of("", "g2g4"), 0);
    ck_assert_int_gt(weight_of("g2g4", "d7d5"), 0);
    ck_assert_int_eq(weight_of("e2e4 e7e5", "d1h5"), 0);
    ck_assert_int_gt(weight_of("e2e4 e7e5 d1h5 b8c6 f1c4", "g7g6"), 0);
    ck_assert_int_eq(weight_of("e2e4 e7e5 g1f3", "f7f6"), 0);
    ck_assert_int_gt(weight_of("e2e4 e7e5 g1f3 f7f6", "f3e5"), 0);
}
END_TEST

START_TEST(castles)
{
    ck_assert_int_gt(weight_of("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6", "e1g1"), 0);
}
END_TEST

START_TEST(chooses_by_weight_and_favours_main_lines)
{
    struct position start = after_moves("");
    struct book_move moves[BOOK_MOVES_MAX];
    int count = book_moves(&start, moves);
    uint32_t total = 0;
    for (int i = 0; i < count; i++) {
        total += moves[i].weight;
    }
    for (int i = 0; i < count; i++) {
        int chosen = 0;
        for (uint32_t step = 0; step < total; step++) {
            chosen += book_choose(&start, UINT32_MAX - step) == moves[i].move;
        }
        ck_assert_int_eq(chosen, moves[i].weight);
    }
    ck_assert_int_gt(weight_of("", "e2e4") + weight_of("", "d2d4"), total * 3 / 4);
    ck_assert_int_gt(weight_of("", "c2c4"), 0);
}
END_TEST

TEST_MAIN(holds_20000_plies_in_11000_positions, answers_every_first_move,
          finds_transpositions_and_entered_positions, has_no_move_elsewhere,
          gives_no_illegal_move_when_keys_collide, answers_poor_tries_but_does_not_play_them,
          castles, chooses_by_weight_and_favours_main_lines)
