// Each case gives the line that a search would, so no answer depends on the engine's tuning.

#include "asking.h"
#include "reasons.h"
#include "san.h"

#include <string.h>

struct reason_case {
    const char *fen;
    const char *before; // moves that lead to the position
    const char *line;
    const char *expected;
};

// The move is rated `centipawns` for White, and the best one 0.
static void check(const struct reason_case *cases, size_t count, int centipawns)
{
    for (size_t i = 0; i < count; i++) {
        struct game_state game_state =
            request_for(ANALYSIS_ENQUIRE, cases[i].fen, cases[i].before).game_state;
        struct rated_move rated = {.verdict.centipawns = centipawns};
        struct position position = game_state.position;
        struct problem problem;
        for (struct span rest = span_of(cases[i].line); !span_is_empty(rest);) {
            chess_move move = san_read(&position, span_take_word(&rest), &problem);
            ck_assert_msg(move != NO_MOVE, "%s: %s", cases[i].line, problem.text);
            rated.line.moves[rated.line.length++] = move;
            position_play(&position, move);
        }
        rated.move = rated.line.moves[0];
        reasons_find(&game_state, (struct verdict){0}, &rated);
        struct text_buffer text = {0};
        analysis_say_reasons(&rated, &text);
        ck_assert_msg(strcmp(text.bytes, cases[i].expected) == 0, "%s %s", cases[i].line,
                      text.bytes);
        text_free(&text);
    }
}

START_TEST(ends_of_the_game)
{
    static const struct reason_case cases[] = {
        {INITIAL, "f3 e5 g4", "Qh4", "mates"},
        {INITIAL, "f3 e5", "g4", "allows mate by Qh4#"},
        {INITIAL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", "draws by repetition"},
        {"7k/8/8/5Q2/8/8/8/K7 w - -", "", "Qf7", "draws by stalemate"},
        {"7k/8/8/8/8/8/r7/K7 w - -", "", "Kxa2", "draws, as too little is left to mate"},
        {"7k/8/8/8/8/8/R7/K7 w - - 99 80", "", "Rb2", "draws by the 50-move rule"},
        {"6k1/6p1/8/7Q/8/8/qr6/7K w - -", "", "Qe8 Kh7 Qh5 Kg8", "draws by perpetual check"},
    };
    check(cases, COUNT_OF(cases), 0);
}
END_TEST

START_TEST(material_that_is_won_or_traded)
{
    static const struct reason_case cases[] = {
        {"4k3/7p/8/3n4/8/8/8/3RK3 w - -", "", "Rxd5 Ke7", "wins a knight"},
        {"r3k3/7p/8/3N4/8/8/7P/4K3 w - -", "", "Nc7 Kd7 Nxa8",
         "forks king and rook, and wins a rook after 1... Kd7 2. Nxa8"},
        {"2kr4/7p/8/6B1/8/8/7P/4K3 w - -", "", "Bxd8", "wins the exchange after 1... Kxd8"},
        {"3k4/4p3/3q4/8/8/8/7P/R3K1R1 w - -", "", "Rd1 Qxd1 Kxd1",
         "pins the queen to the king and wins the queen for a rook after 1... Qxd1+ 2. Kxd1"},
        {INITIAL, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 O-O", "trades a bishop for a knight"},
        {INITIAL, "e4 d5", "exd5 Qxd5 Nc3", "trades pawns"},
        {INITIAL, "e4 d5 exd5", "Qxd5 Nc3 Qa5", "takes back on d5"},
        {"8/P7/7k/8/8/8/8/K7 w - -", "", "a8=Q Kg5", "promotes to a queen"},
        {"8/8/P6k/8/8/8/8/K7 w - -", "", "a7 Kg5 a8=Q", "gets a new queen on a8"},
        // An attack that never pauses for a whole move.
        {"8/7k/8/3q4/8/8/6R1/K2R4 w - -", "",
         "Rxd5 Kh6 Rd6 Kh5 Rh2 Kg5 Rg2 Kf5 Rf2 Ke5 Rd1 Ke4 Re1",
         "threatens mate by Rh5# and wins the queen"},
        // The knight that takes the rook is caught, and the claim counts it.
        {"r3k2r/ppp2ppp/4bn2/4p3/1n1q4/Q2P2P1/PP2PP1P/RN2KBNR w kq - 5 11", "",
         "Nf3 Qc5 Qc3 Qxc3 Nxc3 Nc2 Kd2 Nxa1 Bg2 Ng4 Rxa1 f6 Ke1 O-O-O h3 Nh6",
         "gives up the exchange"},
        // The pawn comes back after a long pause.
        {INITIAL, "d4 d5", "c4 dxc4 Nf3 Nf6 Nc3 e6 e3 a6 Bxc4 c5", "challenges the pawn on d5"},
        {INITIAL, "e4 e5", "f4 exf4 Nf3", "gives up a pawn after 2... exf4"},
    };
    check(cases, COUNT_OF(cases), 0);
}
END_TEST

START_TEST(material_that_is_lost)
{
    static const struct reason_case cases[] = {
        {INITIAL, "e4 e5 Qh5 Nc6", "Qxf7 Kxf7", "loses the queen for a pawn after 3... Kxf7"},
        {INITIAL, "e4 e5", "Ba6", "loses a bishop after 2... bxa6"},
        // A pawn is won first, and the knight only some moves later.
        {INITIAL, "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Ng5 Ngf6 Bd3 e6 N1f3 h6",
         "Nxe6 Qe7 O-O fxe6 Bg6 Kd8", "loses a knight for a pawn after 8... Qe7 9. O-O fxe6"},
    };
    check(cases, COUNT_OF(cases), -500);
}
END_TEST

START_TEST(threats_that_are_made_and_met)
{
    static const struct reason_case cases[] = {
        {"4k3/8/8/2p5/3R4/8/8/4K3 w - -", "", "Rd1", "saves the rook"},
        {INITIAL, "e4 e5 Nf3", "Nc6", "protects the pawn on e5 and develops the knight"},
        {INITIAL, "e4 e5", "Nf3", "threatens the pawn on e5 and develops the knight"},
        {INITIAL, "e4 e5 Bc4 Nc6", "Qf3", "threatens mate by Qxf7# and threatens the pawn on f7"},
        {INITIAL, "e4 e5 Bc4 Nc6 Qh5", "g6",
         "stops the threat of Qxf7#, protects the pawn on f7 and threatens the queen on h5"},
        {INITIAL, "d4 d5 c4 e6 Nc3 Nf6", "Bg5 Be7 e3",
         "pins the knight to the queen and develops the bishop"},
        {INITIAL, "e4 d6 Bb5", "Nd7", "blocks the check and develops the knight"},
        {"4k3/7p/8/8/4N3/8/8/K3R3 w - -", "", "Nc3", "gives discovered check"},
        {"4k3/7p/8/8/4N3/8/8/K3R3 w - -", "", "Nd6", "gives double check"},
        {"R6k/6p1/8/8/8/8/8/K7 b - -", "", "Kh7", "is the only legal move"},
    };
    check(cases, COUNT_OF(cases), 0);
}
END_TEST

START_TEST(quiet_moves)
{
    static const struct reason_case cases[] = {
        {INITIAL, "", "e4", "puts a pawn in the centre"},
        {INITIAL, "", "g3", "frees the bishop on f1"},
        {INITIAL, "", "h3", "is a quiet pawn move"},
        {INITIAL, "e4 e5", "Ke2", "gives up the right to castle"},
        {INITIAL, "Nf3 d5", "c4", "gives up a pawn after 2... dxc4"},
        {INITIAL, "Nf3 d5 e3 e6", "c4", "challenges the pawn on d5"},
        {INITIAL, "d4 d5", "c3", "supports the pawn on d4"},
        {INITIAL, "Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O", "castles kingside"},
        {"6k1/pp3ppp/8/8/8/8/PP3PPP/R5K1 w - -", "h3 h6", "Rd1",
         "puts the rook on the open d-file"},
        {"6k1/7p/8/8/P7/8/8/6K1 w - -", "", "a5", "advances a passed pawn"},
        {"6k1/7p/8/8/P7/8/8/6K1 w - -", "", "Kf2", "brings the king nearer the centre"},
    };
    check(cases, COUNT_OF(cases), 0);
}
END_TEST

TEST_MAIN(ends_of_the_game, material_that_is_won_or_traded, material_that_is_lost,
          threats_that_are_made_and_met, quiet_moves)
