#include "reading.h"

#include <string.h>

#define PGN CHESS_FORMAT_PGN
#define OPENING "1. e4 e5 2. Nf3"

START_TEST(one_game_in_many_spellings)
{
    static const struct reading_case cases[] = {
        {"[Event \"x\"]\n\n1. e4 e5 2. Nf3 *\n", OPENING},
        {"e4 e5 Nf3", OPENING},
        {"1. e4+= e5+/- 2. Nf3= 1 - 0", OPENING},
        {"1. e4 !? 1. ... e5 2. Nf3 1/2 - 1/2", OPENING},
        {"1. e4 e5 2. Nf3 1-0.", OPENING},
        {"1. e4 e5 2. Nf3\n\n1. d4 d5", OPENING},
        {"1.e4 1...e5 2.Nf3 1-0", OPENING},
        {"1 e2e4 1. ... e7-e5 2 g1f3 ½-½", OPENING},
        {"1.e4 1…e5, 2.\xC2\xA0♘f3", OPENING},
        {"1. e4! $1 e5 ?! 2. Nf3 +- *", OPENING},
        {"1. e4 (1. d4 {a ) and 1-0} d5 (1... -- 0-1)) e5 ; not {Nc3\n2. Nf3", OPENING},
        {"1. e4 e5\n% 2. Nc3\n2. Nf3", OPENING},
        {"Sent on 3 May (as promised\n\n[Event \"x\"]\n1. e4 e5 2. Nf3", OPENING},
        {"My best game\n1. e4 e5 2. Nf3", OPENING},
        {"[Event \"x\"][Site \"y\"]\n\n[Round \"1\"] 1. e4 e5 2. Nf3 2... *", OPENING},
        {"1. e4 e5 2. Nf3 *\x1A", OPENING},
        {"1. e4 — e5 2. Nf3 N 0—1", OPENING},
        {"1. e4 e5. 2. Nf3... ½ − ½", OPENING},
        {"0. e4 e5 1. Nf3 *", OPENING},
        {"1. e4 e5 2. Nf3 Resigns.", OPENING},
        {"1. e4 e5 2. Nf3 Black lost on time 1-0", OPENING},
        {"1. e4 e5 2. Sf3 remis", OPENING},
        {"1. e4 e5 2. N\u200Df3", OPENING},
        {"From my notes\n0. e4 e5 1. Nf3 *", OPENING},
        {"1.\xA0"
         "e4\xA0"
         "e5 2. Nf3 1\x96"
         "0",
         OPENING},
        {"[Event “x”]\n1. e4 e5 2. Nf3", OPENING},
        {"[pgn]\n[Event \"x\"]\n\n1. e4 e5 2. Nf3 *\n[/pgn]\n", OPENING},
        {"Look: [PGN height=300]e4 e5 Nf3[/PGN] Any good?", OPENING},
        {"```pgn\n1. e4 e5 2. Nf3\n```\nThanks", OPENING},
        {"<pre>1. e4 e5<br>2.&nbsp;<b>Nf3</b></pre>", OPENING},
        {"[quote=\"Ann\"][code]1. e4 e5 2. [b]Nf3[/b][/code][/quote]", OPENING},
        {"[FEN \"4k3/8/8/8/8/8/p7/4K3 b - - 0 41\"] 41... a1(R)+ Ke2", "41... a1=R+ 42. Ke2"},
    };
    expect_moves(PGN, cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_broken_game_names_its_line_and_move)
{
    static const struct reading_case cases[] = {
        {"[Event \"x\"]\n\n1. e4 e5\n2. Nf3 Nf3",
         "t:4: move 2... Nf3: no black knight can move to f3"},
        {"1. e4 e5\n2. Nf", "t:2: move 2. Nf: this is not a move in English algebraic notation"},
        {"1. e4 e5\n2.\n\n", "t:2: the game breaks off at move 2, after its number"},
        {"1. e4\n{well\nthen", "t:2: after move 1. e4: a comment opens with { and is never closed"},
        {"1. e4\n(1. d4\nd5 *",
         "t:2: after move 1. e4: a variation opens with ( and is never closed"},
        {"[White \"a\"]\n1. e4 {oh e5 *\n \n[White \"b\"]\n1. d4 {so} d5 *",
         "t:2: after move 1. e4: a comment opens with { and is never closed"},
        {"[Result \"1-0\"]\n1. e4 d5 2. exd", "t:2: the game breaks off inside move 2. exd5"},
        {"1. e4 e5 2. N f3", "t:1: after move 1... e5: a space parts the letter N from its square"},
        {"1. e4 draw e5", "t:1: move 1... draw: this is not a move in English algebraic notation"},
        {"1. e4 e5 )", "t:1: after move 1... e5: there is a ) but no variation to close"},
        {"[Event \"x\"]\n[Site \"Lon",
         "t:2: the tag '[Site \"Lon' does not have the form [Name \"value\"]"},
        {"[Event \"x\"]\n",
         "t:1: before the first move: the game breaks off, with neither a move nor a result"},
        {"[PlyCount \"9\"]\n1. e4",
         "t:2: after move 1. e4: the game breaks off at ply 1, and its PlyCount tag says 9"},
        {"\n[FEN \"8/8 w - -\"] *", "t:2: the FEN tag: not a valid position: board is not 8x8"},
        {"[Variant \"Atomic\"] *",
         "t:1: the game is of the variant 'Atomic', and only standard chess is played"},
        {"Opening: 1. e4 e5\n2. Nf3 Nc6", "t: there is no chess game in it"},
        {" \n{only this}\n", "t: there is no chess game in it"},
        {"", "t: there is no chess game in it"},
    };
    expect_refusals(PGN, cases, COUNT_OF(cases));
}
END_TEST

START_TEST(tags_comments_and_lines_are_kept)
{
    const struct chess_game *game = read_first(
        PGN, "[Event \"The \"Open\" \\\"A\\\"]\"]\n[Site \"C:\\\"]\n[Date \"1999.??.??\"]\n"
             "[White \"M\xFCller\"]\n[Black \"a\\\\b\"]\n\n"
             "{Before} 1. e4 {one\n  two} ({not this}) {[%clk 0:01] three}\n"
             "e5 0-1 {Resigns}\n{of the next game}");
    ck_assert_str_eq(chess_game_tag(game, "Event"), "The \"Open\" \"A\"]");
    ck_assert_str_eq(chess_game_tag(game, "Site"), "C:\\");
    ck_assert_str_eq(chess_game_title(game, 2), "Müller – a\\b, The \"Open\" \"A\"], 1999");
    ck_assert_str_eq(chess_game_comment(game, 0), "Before");
    ck_assert_str_eq(chess_game_comment(game, 1), "one two three");
    ck_assert_str_eq(chess_game_comment(game, 2), "Resigns");
    ck_assert_uint_eq(game->plies[1].line, 7);
    ck_assert_uint_eq(game->plies[2].line, 9);
    ck_assert_int_eq(game->result, CHESS_BLACK_WINS);
    ck_assert_str_eq(game->warning.text, "");
    ck_assert(!game->has_next);
}
END_TEST

START_TEST(a_doubtful_game_gives_a_warning)
{
    const struct chess_game *game = read_first(PGN, "[Result \"1-0\"] 1. e4");
    ck_assert_int_eq(game->result, CHESS_WHITE_WINS);
    ck_assert_ptr_nonnull(strstr(game->warning.text, "may be cut short"));
    game = read_first(PGN, "[Result \"1-0\"] 1. e4 0-1");
    ck_assert_str_eq(game->warning.text,
                     "t:1: the Result tag says 1-0, but the moves end with 0-1");
    game = read_first(PGN, "1. e4 e5 5. d4 d5 *");
    ck_assert_str_eq(game->warning.text, "t:1: move 2 is numbered 5: moves may be missing");
    game = read_first(PGN, "1. e4, e5; 2. Nf3, Nc6");
    ck_assert_ptr_nonnull(strstr(game->warning.text, "semicolon starts a comment, so move 2 and"));
    ck_assert_str_eq(read_first(PGN, "1. e4 e5; 2. f4 is bold\n2. Nf3")->warning.text, "");
    ck_assert_int_eq(read_first(PGN, "f3 e5 g4 Qh4")->result, CHESS_BLACK_WINS);
}
END_TEST

START_TEST(broken_games_do_not_hide_later_ones)
{
    const char *text = "[Event \"illegal\"]\n1. e5 1-0\n\n"
                       "[Event \"no result\"]\n1. a3\n\n"
                       "[Event \"open comment\"]\n1. b3 {oh\n\n"
                       "[Event \"open variation\"]\n1. c3 (1. c4 *\n\n"
                       "[Event \"only tags\"]\n\n"
                       "\xEF\xBB\xBF[Event \"André\"]\n1. d3 *\n"
                       "1. e3 *\n"
                       "[Event \"Andr\xE9\"]\n1. f3 *\n\nEnd of the database\n";
    ck_assert_str_eq(moves_of(read_nth(PGN, text, 2)), "1. a3");
    ck_assert_str_eq(chess_game_title(read_nth(PGN, text, 6), 0), "André");
    ck_assert_str_eq(moves_of(read_nth(PGN, text, 7)), "1. e3");
    ck_assert(read_nth(PGN, text, 7)->has_next);
    const struct chess_game *last = read_nth(PGN, text, 8);
    ck_assert_str_eq(chess_game_title(last, 0), "André");
    ck_assert_uint_eq(last->plies[1].line, 19);
    ck_assert(!last->has_next);

    ck_assert_str_eq(moves_of(read_nth(PGN, "1. e4 e5\n\n1. d4 d5\n", 2)), "1. d4 d5");

    struct chess_text named = {"t", text, strlen(text), PGN};
    ck_assert_str_eq(refusal_of(&named, 9), "t: there is no game 9 in it, only 8");
    ck_assert_str_eq(refusal_of(&named, 0), "t: games are counted from 1");
}
END_TEST

START_TEST(a_fault_ends_with_its_game)
{
    static const char *const texts[] = {
        "1. e4 {oh *\n[Event \"b\"]\n1. d4 {so} *",
        "1. e4 {oh *\n\n1. d4 {so} *",
        "1. e4 (1. c4 *\n\n1. d4 *",
        "[Event \"a]\n1. e4 *\n1. d4 *",
        "[pgn]1. e5[/pgn] and [pgn]1. d4[/pgn]",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct chess_text text = {"t", texts[i], strlen(texts[i]), PGN};
        struct chess_game game = {0};
        struct problem problem;
        ck_assert(!chess_text_read(&text, 1, &game, &problem));
        ck_assert_msg(game.has_next, "%s", texts[i]);
        ck_assert_str_eq(moves_of(read_nth(PGN, texts[i], 2)), "1. d4");
        ck_assert(!chess_text_read(&text, 3, &game, &problem) && !game.has_next);
    }
    ck_assert_str_eq(moves_of(read_first(PGN, "1. e4\n\n[Event \"b]\n1. d4")), "1. e4");
}
END_TEST

TEST_MAIN(a_fault_ends_with_its_game, one_game_in_many_spellings,
          a_broken_game_names_its_line_and_move, tags_comments_and_lines_are_kept,
          a_doubtful_game_gives_a_warning, broken_games_do_not_hide_later_ones)
