#include "fen.h"
#include "reading.h"
#include "san.h"

#include <string.h>

#define INITIAL "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTES "3n3k/4P3/8/8/8/8/8/4K3 w - -"
#define PASSES "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
#define BISHOP_OR_PAWN "4k3/8/8/8/2p5/1P6/8/4KB2 w - -"
#define THREE_QUEENS "8/7k/8/8/8/Q7/8/Q1Q1K3 w - -"

struct san_case {
    const char *fen;
    const char *text;
    const char *expected; // the move in SAN, or the reason
};

static void check(const struct san_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct position position;
        struct problem outcome;
        ck_assert_ptr_null(fen_parse(&position, cases[i].fen));
        chess_move move = san_read(&position, span_of(cases[i].text), &outcome);
        if (move != NO_MOVE) {
            problem_set(&outcome, "%s", san_write(&position, move).text);
        }
        ck_assert_msg(strcmp(outcome.text, cases[i].expected) == 0, "%s gave: %s", cases[i].text,
                      outcome.text);
    }
}

START_TEST(loose_spellings_are_read)
{
    static const struct san_case cases[] = {
        {INITIAL, "Ng1-f3", "Nf3"},
        {INITIAL, "g1f3", "Nf3"},
        {INITIAL, "B1C3", "Nc3"},
        {INITIAL, "nf3!?", "Nf3"},
        {INITIAL, "♘f3", "Nf3"},
        {INITIAL, "Pe4", "e4"},
        {INITIAL, "B4", "b4"},
        {INITIAL, "e2–e4", "e4"},
        {CASTLES, "0-0", "O-O"},
        {CASTLES, "o-o-o", "O-O-O"},
        {CASTLES, "e1g1", "O-O"},
        {CASTLES, "R:a8", "Rxa8+"},
        {PROMOTES, "e8", "e8=Q+"},
        {PROMOTES, "e8N", "e8=N"},
        {PROMOTES, "e7e8b", "e8=B"},
        {PROMOTES, "e8(R)+", "e8=R+"},
        {PROMOTES, "edN", "exd8=N"},
        {PASSES, "ed", "exd6"},
        {PASSES, "exd6e.p.", "exd6"},
        {PASSES, "ed6ep", "exd6"},
        {BISHOP_OR_PAWN, "bxc4", "bxc4"},
        {BISHOP_OR_PAWN, "Bxc4", "Bxc4"},
        {BISHOP_OR_PAWN, "BC", "bxc4"},
        {BISHOP_OR_PAWN, "BC4", "Bxc4"},
    };
    check(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(the_origin_is_written_only_as_far_as_needed)
{
    static const struct san_case cases[] = {
        {THREE_QUEENS, "a1b2", "Qa1b2"},
        {THREE_QUEENS, "a3b2", "Q3b2"},
        {THREE_QUEENS, "c1b2", "Qcb2"},
        {"4r2k/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3", "Nc3"}, // the other knight is pinned
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8", "Ra8#"},
    };
    check(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_refusal_gives_the_true_reason)
{
    static const struct san_case cases[] = {
        {INITIAL, "Nf6", "no white knight can move to f6"},
        {INITIAL, "e3e4", "no white piece on e3 can move to e4"},
        {INITIAL, "exd5", "no white pawn on the e-file can capture on d5"},
        {INITIAL, "ed", "no white pawn on the e-file can capture on the d-file"},
        {INITIAL, "e4=Q", "no white pawn can move to e4 and promote"},
        {INITIAL, "Sf3", "this is not a move in English algebraic notation"},
        {INITIAL, "--", "it is a null move, and a side may not pass"},
        {INITIAL, "O-O", "a piece stands between the king and the rook"},
        {PROMOTES, "e8=", "this is not a move in English algebraic notation"},
        {PROMOTES, "d8", "no white pawn can move to d8"},
        {CASTLES, "Kg1", "no white king can move to g1"},
        {"r3k2r/8/8/8/8/8/8/R3K2R b KQk -", "O-O-O", "Black has no right to castle queenside"},
        {"k3r3/8/8/8/8/8/8/4K2R w K -", "O-O", "the king cannot castle out of check"},
        {"5r1k/6p1/7p/8/8/8/8/4K2R w K -", "e1g1",
         "the king would cross or reach an attacked square"},
        {"4r2k/8/8/8/8/8/4N3/4K3 w - -", "Nc3", "it would leave the white king in check"},
        {"7k/8/8/8/8/8/4N3/1N2K3 w - -", "Nc3", "it is ambiguous, and could be Nbc3 or Nec3"},
        {"R5k1/5ppp/8/8/8/8/8/4K3 b - -", "Kh8", "the game is over: Black is checkmated"},
        {"7k/5Q2/8/8/8/8/8/4K3 b - -", "Kh7", "the game is over: Black is stalemated"},
    };
    check(cases, COUNT_OF(cases));
}
END_TEST

TEST_MAIN(loose_spellings_are_read, the_origin_is_written_only_as_far_as_needed,
          a_refusal_gives_the_true_reason)
