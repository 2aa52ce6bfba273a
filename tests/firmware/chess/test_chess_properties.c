// What must hold in every position of seeded random games.

#include "checks.h"
#include "chess_fixtures.h"
#include "suite.h"

#include <string.h>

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
           memcmp(built.squares, played->squares, sizeof(built.squares)) == 0 &&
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

static bool checks_are_foreseen(const struct position *position)
{
    struct move_list list;
    rules_legal_moves(position, &list);
    struct check_sets sets;
    checks_find_sets(position, &sets);
    for (int i = 0; i < list.count; i++) {
        chess_move move = list.moves[i];
        struct position after = *position;
        position_play(&after, move);
        bitboard direct = sets.direct[position_type_at(position, move_from(move))];
        if (position_gives_check(position, move) != position_in_check(&after) ||
            (checks_is_plain_move(&sets, move) &&
             bitboard_has(direct, move_to(move)) != position_in_check(&after))) {
            return false;
        }
    }
    return true;
}

START_TEST(playing_gives_what_building_gives)
{
    assert_in_random_games(100, equals_its_fen);
}
END_TEST

START_TEST(notation_round_trips)
{
    assert_in_random_games(100, moves_survive_notation);
}
END_TEST

START_TEST(arbitrary_bits_are_judged_like_generated_moves)
{
    assert_in_random_games(4, accepts_only_generated_moves);
}
END_TEST

START_TEST(noisy_and_quiet_moves_are_told_apart)
{
    assert_in_random_games(100, stages_split_by_noise);
}
END_TEST

START_TEST(a_check_is_known_before_it_is_played)
{
    assert_in_random_games(200, checks_are_foreseen);
}
END_TEST

TEST_MAIN(playing_gives_what_building_gives, notation_round_trips,
          arbitrary_bits_are_judged_like_generated_moves, noisy_and_quiet_moves_are_told_apart,
          a_check_is_known_before_it_is_played)
