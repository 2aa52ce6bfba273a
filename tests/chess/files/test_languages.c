// What the letters of a game's moves are taken to mean.

#include "reading.h"

#include <string.h>

#define PGN CHESS_FORMAT_PGN

// Every piece moves in it, and a pawn becomes a knight.
#define GAME                                                                                       \
    "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Bf5 5. bxa8=N Qd6 6. Ke2 h5 7. Nc3 Rh6 8. Nc7+"

// A rook and a king can both go to f1, and a bishop and a knight to c3.
#define DOUBTFUL "[FEN \"6k1/8/8/8/8/8/3B4/1N2K2R w - -\"] "

static void translate(const char *const letters[5], struct text_buffer *text)
{
    static const char english[] = "KQRBN";
    for (const char *at = GAME; *at != '\0'; at++) {
        const char *piece = strchr(english, *at);
        if (piece != NULL) {
            text_append(text, letters[piece - english]);
        } else {
            text_append_char(text, *at);
        }
    }
}

START_TEST(each_language_is_recognised_and_named)
{
    static const struct {
        const char *name;
        const char *letters[5];
    } languages[] = {
        {"German, Danish, Norwegian or Swedish", {"K", "D", "T", "L", "S"}},
        {"French", {"R", "D", "T", "F", "C"}},
        {"Spanish or Italian", {"R", "D", "T", "A", "C"}},
        {"Portuguese", {"R", "D", "T", "B", "C"}},
        {"Dutch", {"K", "D", "T", "L", "P"}},
        {"Icelandic", {"K", "D", "H", "B", "R"}},
        {"Finnish", {"K", "D", "T", "L", "R"}},
        {"Polish", {"K", "H", "W", "G", "S"}},
        {"Czech or Slovak", {"K", "D", "V", "S", "J"}},
        {"Hungarian", {"K", "V", "B", "F", "H"}},
        {"Romanian", {"R", "D", "T", "N", "C"}},
        {"Russian", {"Кр", "Ф", "Л", "С", "К"}},
        {"Russian", {"Kp", "Ф", "Л", "C", "K"}},
        {"Russian", {"\xCA\xF0", "\xD4", "\xCB", "\xD1", "\xCA"}}, // Windows-1251
        {"Ukrainian", {"Кр", "Ф", "Т", "С", "К"}},
    };
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        struct text_buffer text = {0};
        translate(languages[i].letters, &text);
        const struct chess_game *game = read_first(PGN, text.bytes);
        ck_assert_str_eq(moves_of(game), GAME);
        text_truncate(&text, 0);
        text_append_format(&text, "t:1: the piece letters are read as %s", languages[i].name);
        ck_assert_str_eq(game->warning.text, text.bytes);
        text_free(&text);
    }
    ck_assert_str_eq(read_first(PGN, GAME)->warning.text, "");
}
END_TEST

START_TEST(a_piece_is_never_taken_for_a_pawn)
{
    static const struct reading_case cases[] = {
        {"1. d4 d5 2. Ff4 Cc6", "1. d4 d5 2. Bf4 Nc6"},
        {"1. d4 d5 2. ff4 cc6", "1. d4 d5 2. Bf4 Nc6"},
        {"1. D4 D5 2. FF4 CC6", "1. d4 d5 2. Bf4 Nc6"},
        {"1. Pf3 Pf6", "1. Nf3 Nf6"},
        {"1. e4 e5 2. Dh5", "1. e4 e5 2. Qh5"},
        {"1. d4 e5 2. Cf3 exd4 3. c3 a6 4. Cxd4", "1. d4 e5 2. Nf3 exd4 3. c3 a6 4. Nxd4"},
        {"1. e4 e5 2. bb5", "1. e4 e5 2. Bb5"},
        {"1. e4 e5 2. nf3 nc6 3. bc4 bc5", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"},
        {"1. E4 E5 2. BB5 NC6 3. BXC6 BXC6", "1. e4 e5 2. Bb5 Nc6 3. Bxc6 bxc6"},
        // Either can take on c4, and the next move shows which did.
        {"[FEN \"4k3/8/8/8/2p5/1P6/8/4KB2 w - -\"] 1. bxc4 kd7 2. b4", "1. Bxc4 Kd7 2. b4"},
        {"1. е4 е5 2. Кс3 Сс5 3. Фh5 d6 4. Ф:е5+", "1. e4 e5 2. Nc3 Bc5 3. Qh5 d6 4. Qxe5+"},
        {"Sf3 Sf6", "1. Nf3 Nf6"},
        {"[FEN \"8/P6k/8/8/8/8/8/K7 w - -\"] 1. a8T", "1. a8=R"},
        {"[FEN \"8/P6k/8/8/8/8/8/K7 w - -\"] 1. a8(C)", "1. a8=N"},
        {"[FEN \"8/P6k/8/8/8/8/8/K7 w - -\"] 1. a8 N", "1. a8=N"},
        {"[FEN \"8/P6k/8/8/8/8/8/K7 w - -\"] 1. a8=Q Rg6 2. Da2", "1. a8=Q Kg6 2. Qa2"},
    };
    expect_moves(PGN, cases, COUNT_OF(cases));
    ck_assert_str_eq(moves_of(read_first(CHESS_FORMAT_CHX, "1 Cg1 f3 Cc6 Un cavalier\n")),
                     "1. Nf3 Nc6");
}
END_TEST

START_TEST(a_guess_is_told)
{
    static const struct reading_case cases[] = {
        {"1. c4 d5 2. Cxd5",
         "t:1: 2. cxd5 is written like a piece's move, but is read as a pawn's"},
        {"1. Pe4", "t:1: 1. e4 is written like a piece's move, but is read as a pawn's"},
        {"[FEN \"4k3/8/8/8/2p5/1P6/8/4KB2 w - -\"] 1. bxc4 kd7",
         "t:1: letter case does not tell 1. bxc4 from 1. Bxc4, and the first is taken"},
        {"[FEN \"4k3/8/8/8/2p5/1P6/8/4KB2 w - -\"] 1. bxc4 Kd7", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(read_first(PGN, cases[i].text)->warning.text, cases[i].expected);
    }
}
END_TEST

START_TEST(english_comes_first_unless_a_tag_names_another_language)
{
    static const struct reading_case cases[] = {
        {DOUBTFUL "1. Rf1", "1. Rf1"},
        {DOUBTFUL "[PieceLetters \"fr\"] 1. Rf1", "1. Kf1"},
        {DOUBTFUL "[PieceLetters \"German\"] 1. Sc3", "1. Nc3"},
        {DOUBTFUL "[PieceLetters \"czech\"] 1. Sc3", "1. Bc3"},
    };
    expect_moves(PGN, cases, COUNT_OF(cases));
    const struct chess_game *game = read_first(PGN, cases[1].text);
    ck_assert_ptr_null(chess_game_tag(game, "PieceLetters"));
    ck_assert_str_eq(game->warning.text, "");
}
END_TEST

START_TEST(a_refusal_names_the_cause_in_the_language_that_fits_best)
{
    static const struct reading_case cases[] = {
        {DOUBTFUL "\n1. Sc3\n*",
         "t:2: the piece letters can be German or Czech, which make this move 1. Nc3 or 1. Bc3: "
         "name the language with --language, with \"language\" in a script, or with the PGN tag "
         "[PieceLetters \"German\"]"},
        {"1. e4 e5 2. Re2 Cc6 3. Fb5", "t:1: move 3. Fb5: no white bishop can move to b5 (with the "
                                       "piece letters read as French)"},
        // Neither a Romanian bishop nor a Russian knight.
        {"1. e4 e5 2. Nc4 Nc6", "t:1: move 2. Nc4: no white knight can move to c4"},
        {"1. e4 e5 2. Kf3", "t:1: move 2. Kf3: no white king can move to f3"},
        {"1. Nf3 d5 2. d4 Ff5",
         "t:1: move 2... Ff5: this is not a move in English algebraic notation"},
    };
    expect_refusals(PGN, cases, COUNT_OF(cases));
}
END_TEST

TEST_MAIN(each_language_is_recognised_and_named, a_piece_is_never_taken_for_a_pawn, a_guess_is_told,
          english_comes_first_unless_a_tag_names_another_language,
          a_refusal_names_the_cause_in_the_language_that_fits_best)
