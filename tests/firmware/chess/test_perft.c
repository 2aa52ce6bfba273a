// Move counts in positions that each try one awkward rule. The counts are Stockfish 15.1's.

#include "chess_fixtures.h"
#include "suite.h"

static const struct {
    const char *what;
    const char *fen;
    int depth;
    uint64_t count;
} cases[] = {
    {"initial position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197281},
    {"castling through attacks", "r3k2r/8/5b2/1n6/6N1/2B5/8/R3K2R w KQkq - 0 1", 4, 1585487},
    {"castling with b1 attacked", "1r2k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", 4, 142850},
    {"castling past a pawn", "r3k2r/4P3/8/8/8/8/4p3/R3K2R w KQkq - 0 1", 4, 208897},
    {"castling gives check", "3k4/7p/8/8/8/8/8/R3K2R w KQ - 0 1", 4, 27487},
    {"rook taken at home", "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 0 1", 4, 764007},
    {"en passant pinned on the rank", "7k/2p1p3/8/K2P3r/8/8/8/8 b - - 0 1", 5, 160755},
    {"en passant pinned on a diagonal", "k5b1/2p1p3/8/3P4/8/1K6/8/8 b - - 0 1", 5, 105326},
    {"en passant pinned on the file", "3r3k/2p1p3/8/3P4/8/8/8/3K4 b - - 0 1", 5, 207725},
    {"en passant takes the checker", "8/8/8/3k4/3pPp2/8/8/4K3 b - e3 0 1", 5, 18282},
    {"en passant discovers check", "8/3p4/8/R3P2k/8/8/B7/4K3 b - - 0 1", 5, 165732},
    {"promotion out of check", "1r2K3/P1P5/8/8/8/7k/5p1p/6R1 w - - 0 1", 4, 127609},
    {"promotion of a pinned pawn", "b1r3k1/1P6/2K5/8/8/8/6p1/5N1R w - - 0 1", 4, 65377},
    {"double checks", "4k3/8/4N3/1B6/q3R3/2n5/8/b3K3 b - - 0 1", 4, 51123},
    {"218 moves", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218},
};

START_TEST(counts_match_the_referee)
{
    for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
        struct position position = position_from(cases[i].fen);
        uint64_t count = rules_perft(&position, cases[i].depth);
        ck_assert_msg(count == cases[i].count, "%s: %lu", cases[i].what, (unsigned long)count);
    }
}
END_TEST

TEST_MAIN(counts_match_the_referee)
