#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "chess.h"
#include "kpk.h"
#include "suite.h"

#define KING_PLACINGS (COLOUR_COUNT * SQUARE_COUNT * SQUARE_COUNT)
#define VALID_POSITIONS 331352

#define SAMPLE_SIZE 300
#define SAMPLE_STRIDE 7919 // a prime, so that the sample mixes all squares
#define WINNING_CENTIPAWNS 150

// `placing` numbers the side to move and the squares of the kings, as the pawn's owner sees them.
static bool set_up(struct position *position, enum colour strong, int pawn, int placing)
{
    enum colour weak = colour_other(strong);
    position_clear(position);
    position_put(position, square_relative(strong, pawn), piece_make(strong, PAWN));
    position_put(position, square_relative(strong, placing % 64), piece_make(strong, KING));
    position_put(position, square_relative(strong, placing / 64 % 64), piece_make(weak, KING));
    position_set_side(position, placing < KING_PLACINGS / 2 ? strong : weak);
    return bitboard_count(position_occupied(position)) == 3 && rules_validate(position) == NULL;
}

// --- A referee that knows only the rules: no mirroring, and every move from the move generator

static bool referee_won[SQUARE_COUNT][KING_PLACINGS];

static bool can_capture(const struct position *position)
{
    bitboard piece = position_occupied(position) ^ position->by_type[KING];
    return rules_find_move(position, position->king[BLACK], bitboard_last(piece), NO_PIECE_TYPE) !=
           NO_MOVE;
}

static bool referee_knows_win(const struct position *position)
{
    if (position->by_type[PAWN] == 0) {
        return !rules_is_insufficient_material(position) && !rules_is_stalemate(position) &&
               !can_capture(position);
    }
    int placing = (position->side * 64 + position->king[BLACK]) * 64 + position->king[WHITE];
    return referee_won[bitboard_last(position->by_type[PAWN])][placing];
}

static bool referee_finds_win(const struct position *position)
{
    bool attacking = position->side == WHITE;
    struct move_list list;
    rules_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        struct position after = *position;
        position_play(&after, list.moves[i]);
        if (referee_knows_win(&after) == attacking) {
            return attacking;
        }
    }
    return !attacking && (list.count > 0 || position_in_check(position));
}

static void referee_solve(int pawn)
{
    static struct position positions[KING_PLACINGS];
    static bool valid[KING_PLACINGS];
    for (int placing = 0; placing < KING_PLACINGS; placing++) {
        valid[placing] = set_up(&positions[placing], WHITE, pawn, placing);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int placing = 0; placing < KING_PLACINGS; placing++) {
            bool *won = &referee_won[pawn][placing];
            if (valid[placing] && !*won && referee_finds_win(&positions[placing])) {
                *won = true;
                changed = true;
            }
        }
    }
}

// Returns the number of positions compared.
static int compare_with_referee(enum colour strong, int pawn)
{
    int count = 0;
    for (int placing = 0; placing < KING_PLACINGS; placing++) {
        struct position position;
        if (!set_up(&position, strong, pawn, placing)) {
            continue;
        }
        if (!kpk_applies(&position) || kpk_is_won(&position) != referee_won[pawn][placing]) {
            char fen[FEN_SIZE];
            fen_write(&position, fen);
            ck_abort_msg("the referee disagrees on %s", fen);
        }
        count++;
    }
    return count;
}

START_TEST(agrees_with_the_referee_on_every_position)
{
    int count = 0;
    for (int pawn = H7; pawn >= A2; pawn--) {
        referee_solve(pawn);
        count += compare_with_referee(WHITE, pawn) + compare_with_referee(BLACK, pawn);
    }
    ck_assert_int_eq(count, 2 * VALID_POSITIONS);
}
END_TEST

// --- Stockfish

static void write_sample(FILE *file, struct position *sample)
{
    for (int count = 0, number = 0; count < SAMPLE_SIZE; number += SAMPLE_STRIDE) {
        int pawn = A2 + number / KING_PLACINGS % 48;
        if (set_up(&sample[count], count % 2, pawn, number % KING_PLACINGS) &&
            rules_has_legal_move(&sample[count])) {
            char fen[FEN_SIZE];
            fen_write(&sample[count++], fen);
            fprintf(file, "%s\n", fen);
        }
    }
}

// Reads up to the end of the next search.
static bool stockfish_sees_win(FILE *output)
{
    bool decisive = false;
    char row[1024];
    do {
        ck_assert_ptr_nonnull(fgets(row, sizeof row, output));
        const char *score = strstr(row, " score ");
        if (score != NULL) {
            decisive = strstr(score, " mate ") != NULL ||
                       labs(strtol(score + strlen(" score cp"), NULL, 10)) > WINNING_CENTIPAWNS;
        }
    } while (strstr(row, "bestmove") == NULL);
    return decisive;
}

START_TEST(agrees_with_stockfish_on_a_sample)
{
    static struct position sample[SAMPLE_SIZE];
    char path[] = "/tmp/kpk-sample-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    ck_assert_ptr_nonnull(file);
    write_sample(file, sample);
    ck_assert_int_eq(fclose(file), 0);

    char command[sizeof STOCKFISH + 100];
    snprintf(command, sizeof command, "'%s' bench 16 1 10 %s depth 2>&1", STOCKFISH, path);
    FILE *output = popen(command, "r");
    ck_assert_ptr_nonnull(output);
    int wins = 0;
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        ck_assert_msg(stockfish_sees_win(output) == kpk_is_won(&sample[i]), "%s:%d", path, i + 1);
        wins += kpk_is_won(&sample[i]);
    }
    pclose(output);
    unlink(path);
    ck_assert_int_gt(wins, SAMPLE_SIZE / 4);
    ck_assert_int_gt(SAMPLE_SIZE - wins, SAMPLE_SIZE / 4);
}
END_TEST

// --- Single positions

static struct position position_of(const char *fen)
{
    struct position position;
    ck_assert_pstr_eq(fen_parse(&position, fen), NULL);
    return position;
}

START_TEST(knows_the_textbook_cases)
{
    static const struct {
        const char *fen;
        bool won;
    } cases[] = {
        {"8/4k3/8/4K3/4P3/8/8/8 w - -", false}, // the opposition
        {"8/4k3/8/4K3/4P3/8/8/8 b - -", true},
        {"8/8/8/4p3/4k3/8/4K3/8 w - -", true},
        {"k7/8/K7/P7/8/8/8/8 b - -", false}, // a rook's pawn
        {"8/8/8/8/8/6k1/P7/K7 w - -", true}, // the double step outruns the king
        {"8/8/8/8/8/6k1/P7/K7 b - -", false},
        {"8/k1P5/2K5/8/8/8/8/8 w - -", true}, // a queen would give stalemate
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct position position = position_of(cases[i].fen);
        ck_assert_msg(kpk_is_won(&position) == cases[i].won, "%s", cases[i].fen);
    }
}
END_TEST

START_TEST(applies_to_no_other_material)
{
    static const char *const fens[] = {
        "k7/8/8/8/8/8/8/K7 w - -",   "k7/8/8/8/8/8/8/KN6 w - -",  "k7/8/8/8/8/8/PP6/K7 w - -",
        "k7/p7/8/8/8/8/P7/K7 w - -", "kn6/8/8/8/8/8/P7/K7 w - -",
    };
    for (size_t i = 0; i < sizeof fens / sizeof *fens; i++) {
        struct position position = position_of(fens[i]);
        ck_assert_msg(!kpk_applies(&position), "%s", fens[i]);
    }
}
END_TEST

TEST_MAIN(agrees_with_the_referee_on_every_position, agrees_with_stockfish_on_a_sample,
          knows_the_textbook_cases, applies_to_no_other_material)
