// What must hold in every position of seeded random games.

#include "chess_fixtures.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

#define PLIES_PER_GAME 200

static void in_random_games(int games, bool (*holds)(const struct position *))
{
    unsigned short seed[3] = {8, 0, 0};
    for (int game = 0; game < games; game++) {
        struct position position = position_from(
            game % 2 == 0 ? INITIAL_FEN
                          : "r3k2r/1Pp1p1p1/8/1P1P1P2/2p1p1p1/8/1P1P1Pp1/R3K2R w KQkq -");
        for (int ply = 0; ply < PLIES_PER_GAME; ply++) {
            if (!holds(&position)) {
                char fen[FEN_SIZE];
                fen_write(&position, fen);
                ck_abort_msg("fails in %s", fen);
            }
            struct move_list list;
            rules_legal_moves(&position, &list);
            if (list.count == 0) {
                break;
            }
            position_play(&position, list.moves[nrand48(seed) % list.count]);
        }
    }
}

static bool equals_its_fen(const struct position *played)
{
    char fen[FEN_SIZE];
    fen_write(played, fen);
    struct position built;
    return fen_parse(&built, fen) == NULL && built.key == played->key &&
           built.checkers == played->checkers && built.en_passant == played->en_passant &&
           built.castling == played->castling && built.halfmove_clock == played->halfmove_clock &&
           built.move_number == played->move_number &&
           memcmp(built.king, played->king, sizeof(built.king)) == 0 &&
           memcmp(built.board, played->board, sizeof(built.board)) == 0 &&
           memcmp(built.by_type, played->by_type, sizeof(built.by_type)) == 0 &&
           memcmp(built.by_colour, played->by_colour, sizeof(built.by_colour)) == 0;
}

static bool moves_survive_notation(const struct position *position)
{
    struct move_list list;
    rules_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        char text[NOTATION_MOVE_SIZE];
        notation_write_move(list.moves[i], text);
        if (notation_parse_move(position, text) != list.moves[i]) {
            return false;
        }
    }
    return true;
}

static bool accepts_only_generated_moves(const struct position *position)
{
    struct move_list list;
    rules_legal_moves(position, &list);
    int accepted = 0;
    for (unsigned bits = 0; bits <= UINT16_MAX; bits++) {
        accepted += rules_is_legal(position, (chess_move)bits);
    }
    return accepted == list.count;
}

static bool stages_split_by_noise(const struct position *position)
{
    chess_move moves[MOVES_MAX];
    chess_move *middle = movegen_noisy(position, moves);
    const chess_move *end = movegen_quiet(position, middle);
    for (const chess_move *move = moves; move < end; move++) {
        if (movegen_is_noisy(position, *move) != (move < middle)) {
            return false;
        }
    }
    return true;
}

START_TEST(playing_gives_what_building_gives)
{
    in_random_games(100, equals_its_fen);
}
END_TEST

START_TEST(notation_round_trips)
{
    in_random_games(100, moves_survive_notation);
}
END_TEST

START_TEST(arbitrary_bits_are_judged_like_generated_moves)
{
    in_random_games(4, accepts_only_generated_moves);
}
END_TEST

START_TEST(noisy_and_quiet_moves_are_told_apart)
{
    in_random_games(100, stages_split_by_noise);
}
END_TEST

TEST_MAIN(playing_gives_what_building_gives, notation_round_trips,
          arbitrary_bits_are_judged_like_generated_moves, noisy_and_quiet_moves_are_told_apart)
