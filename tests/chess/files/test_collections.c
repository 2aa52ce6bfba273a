// Listing, searching and adding to files of many games.

#include "chess_index.h"
#include "encoding.h"
#include "files.h"
#include "pgn_append.h"
#include "reading.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <zlib.h>

#define MANY 3000

#define CLUB                                                                                       \
    "[White \"Müller, Jörg\"]\n[Black \"Łukasz\"]\n[Date \"1997.??.??\"]\n[Result \"1-0\"]\n\n" \
    "1. e4 1-0\n\n"                                                                                \
    "[White \"\\\"Ace\\\" R\xE9ti\"]\n[Black \"?\"]\n[Event \"Open 2\"]\n\n1. e5 0-1\n\n"          \
    "1. d4 d5\n2. c4 1/2-1/2\n\n"                                                                  \
    "[White \"Иванов\"]\n[Black \"Muller,K\"]\n[Date \"2001.05.11\"]\n\n1. c4 *\n"

static char path[64];
static struct problem problem;

static void save(const char *bytes, size_t count, const char *extension)
{
    snprintf(path, sizeof path, "collection-%ld%s", (long)getpid(), extension);
    gzFile file = gzopen(path, path_has_extension(path, ".gz") ? "wb1" : "wbT");
    ck_assert_int_eq(gzwrite(file, bytes, (unsigned)count), (int)count);
    gzclose(file);
}

static struct chess_index *listed(void)
{
    struct chess_index *index = chess_index_open(path, &problem);
    ck_assert_msg(index != NULL, "%s", problem.text);
    while (chess_index_extend(index)) {
    }
    return index;
}

static struct chess_index *index_of(const char *text, const char *extension)
{
    save(text, strlen(text), extension);
    return listed();
}

static void finish(struct chess_index *index)
{
    chess_index_close(index);
    unlink(path);
}

static void expect_row(struct chess_index *index, size_t number, const char *expected)
{
    const char *const *fields = game_list_row(chess_index_list(index), number).fields;
    char row[256];
    snprintf(row, sizeof row, "%s|%s|%s|%s|%s", fields[GAME_WHITE], fields[GAME_BLACK],
             fields[GAME_DATE], fields[GAME_RESULT], fields[GAME_CAPTION]);
    ck_assert_str_eq(row, expected);
}

START_TEST(each_game_has_a_row_even_a_faulty_one)
{
    struct chess_index *index = index_of(CLUB, ".pgn");
    expect_row(index, 1, "Müller, Jörg|Łukasz|1997|1-0|");
    expect_row(index, 2, "\"Ace\" Réti|||0-1|");
    expect_row(index, 3, "|||1/2-1/2|1. d4 d5 2. c4 1/2-1/2");
    struct chess_game game;
    ck_assert(!chess_index_read(index, 2, NULL, &game, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, ".pgn:12: move 1. e5"));
    ck_assert(game.has_next);
    ck_assert(!chess_index_read(index, 5, NULL, &game, &problem));
    finish(index);

    index = index_of("k7/8/8/8/8/8/7P/K7 w - - id \"Race\";\n8/8/8/8/8/8/8/8 w - -\n", ".epd");
    expect_row(index, 1, "|||*|Race");
    expect_row(index, 2, "|||*|(faulty)");
    finish(index);
}
END_TEST

START_TEST(a_search_ignores_case_accents_and_the_order_of_words)
{
    static const struct reading_case cases[] = {
        {"", "1234"},        {"  ", "1234"},       {"MULLER", "14"},    {"müller 1997", "1"},
        {"k, muller", "14"}, {"lukasz jorg", "1"}, {"reti 0-1", "2"},   {"иванов", "4"},
        {"#2", "2"},         {"4", "34"},          {"muller reti", ""},
    };
    struct chess_index *index = index_of(CLUB, ".pgn");
    struct game_list *list = chess_index_list(index);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char found[8] = "";
        game_list_search(list, cases[i].text);
        for (size_t match = 0; match < list->match_count; match++) {
            found[match] = (char)('0' + list->matches[match]);
        }
        ck_assert_msg(strcmp(found, cases[i].expected) == 0, "'%s': %s", cases[i].text, found);
    }
    finish(index);
}
END_TEST

// Its line ends and wide spaces make the file's offsets differ from those of the text.
static void save_many(enum text_form form, const char *extension)
{
    struct text_buffer text = {0};
    for (int number = 1; number <= MANY; number++) {
        text_append_format(&text, "[White \"Né%d\"]\r\n\r\n1.\u00A0e4\u00A0{%*s} *\r\n\r\n", number,
                           number % 97, "");
    }
    ck_assert(encoding_encode(&text, form, ENCODING_LATIN_1, &problem));
    save(text.bytes, text.length, extension);
    text_free(&text);
}

static void expect_game(const struct chess_index *index, size_t number)
{
    struct chess_game game;
    char name[32];
    snprintf(name, sizeof name, "Né%zu", number);
    ck_assert_msg(chess_index_read(index, number, NULL, &game, &problem), "%s", problem.text);
    ck_assert_str_eq(chess_game_tag(&game, "White"), name);
    ck_assert_uint_eq(game.plies[1].line, 4 * number - 1);
    ck_assert(game.has_next == (number < MANY));
    chess_game_free(&game);
}

START_TEST(any_game_is_read_from_its_place_however_the_file_was_saved)
{
    for (enum text_form form = TEXT_UTF_8; form <= TEXT_OTHER; form++) {
        save_many(form, form == TEXT_UTF_8_WITH_MARK ? ".pgn.gz" : ".pgn");
        struct chess_index *index = listed();
        for (size_t number = MANY; number > 0; number -= 125) {
            expect_game(index, number);
        }
        finish(index);
    }
}
END_TEST

START_TEST(a_list_can_be_used_before_it_is_complete)
{
    save_many(TEXT_UTF_8, ".pgn");
    struct chess_index *index = chess_index_open(path, &problem);
    struct game_list *list = chess_index_list(index);
    ck_assert(!chess_index_is_complete(index));
    ck_assert_int_lt(chess_index_percent(index), 100);
    expect_game(index, list->count);
    game_list_search(list, "ne2999");
    ck_assert_uint_eq(list->match_count, 0);
    while (chess_index_extend(index)) {
    }
    ck_assert_uint_eq(list->match_count, 1);
    ck_assert_uint_eq(list->matches[0], 2999);
    ck_assert_str_eq(chess_index_shortfall(index), "");
    finish(index);
}
END_TEST

START_TEST(a_changed_file_never_gives_another_game)
{
    struct chess_index *index = index_of("1. e4 *\n1. d4 *\n", ".pgn");
    struct chess_game game;
    static const char *const changed[] = {"1. e4 *\n1. c4 *\n", "1."};
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        save(changed[i], strlen(changed[i]), ".pgn");
        ck_assert(!chess_index_read(index, 2, NULL, &game, &problem));
        ck_assert_ptr_nonnull(strstr(problem.text, "has changed since it was listed"));
    }
    finish(index);
}
END_TEST

// --- Adding a game

static bool append(void)
{
    return pgn_append_file(read_first(CHESS_FORMAT_PGN, "[White \"Né\"] 1. a4 *"), path, &problem);
}

static struct text_buffer contents(void)
{
    struct text_buffer text = {0};
    ck_assert(file_read(path, SIZE_MAX, &text, &problem));
    return text;
}

static void expect_appended(struct text_buffer *before, size_t count)
{
    save(before->bytes, before->length, ".pgn");
    ck_assert_msg(append(), "%s", problem.text);
    struct text_buffer after = contents();
    ck_assert_mem_eq(after.bytes, before->bytes, before->length);
    struct chess_index *index = listed();
    ck_assert_uint_eq(chess_index_list(index)->count, count);
    expect_row(index, count, "Né|||*|");
    finish(index);
    text_free(&after);
}

START_TEST(an_added_game_stands_apart_however_the_file_ends)
{
    static const char *const files[] = {
        "\n",
        "1. e4 e5",
        "[White \"é\"]\r\n\r\n1. e4 *\r\n",
        "[White \"A\"]\n\n1. e4 ; remark",
        "[White \"A\"]\n\n1. e4 {never closed",
        "[White \"A\"]\n\n1. e4 (1. d4",
        "[White \"A\"]\n[Result \"1-0\"]\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (enum text_form form = TEXT_UTF_8; form <= TEXT_OTHER; form++) {
            struct text_buffer before = {0};
            text_append(&before, files[i]);
            ck_assert(encoding_encode(&before, form, ENCODING_LATIN_1, &problem));
            expect_appended(&before, i == 0 ? 1 : 2);
            text_free(&before);
        }
    }
}
END_TEST

START_TEST(an_added_game_has_the_files_line_ends)
{
    save("1. e4 *\r\n", strlen("1. e4 *\r\n"), ".txt");
    ck_assert(append());
    struct text_buffer after = contents();
    ck_assert_ptr_nonnull(strstr(after.bytes, "1. e4 *\r\n\r\n[Event \"?\"]\r\n"));
    text_free(&after);
    unlink(path);
    ck_assert(append() && append());
    struct chess_index *index = listed();
    ck_assert_uint_eq(chess_index_list(index)->count, 2);
    finish(index);
}
END_TEST

static void expect_refusal(const char *words)
{
    struct text_buffer before = contents();
    ck_assert_msg(!append(), "%s", before.bytes);
    ck_assert_msg(strstr(problem.text, words) != NULL, "%s", problem.text);
    struct text_buffer after = contents();
    ck_assert_uint_eq(after.length, before.length);
    text_free(&before);
    text_free(&after);
    unlink(path);
}

START_TEST(no_game_is_added_to_another_kind_of_file)
{
    static const char *const cases[][3] = {
        {"1. e4 *\n", ".pgn.gz", "unpack it first"},
        {"PK\x03\x04", ".pgn", "zip"},
        {"1. Buy milk\n2. Call home\n", ".txt", "some other text"},
        {"Dear diary\n", ".pgn", "some other text"},
        {"{\"steps\": [\n\"1. e4 e5\"]}\n", ".json", "a script"},
        {"<html><pre>\n[Event \"A\"]\n1. e4 *</pre></html>", ".html", "HTML"},
        {"k7/8/8/8/8/8/7P/K7 w - -\n", ".epd", "some other text"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        save(cases[i][0], strlen(cases[i][0]), cases[i][1]);
        expect_refusal(cases[i][2]);
    }
}
END_TEST

START_TEST(a_full_disk_leaves_no_half_game)
{
    save_many(TEXT_UTF_8, ".pgn");
    struct text_buffer before = contents();
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){before.length + 20, limit.rlim_max});
    expect_refusal("too large");
    setrlimit(RLIMIT_FSIZE, &limit);
    text_free(&before);
}
END_TEST

TEST_MAIN(each_game_has_a_row_even_a_faulty_one,
          a_search_ignores_case_accents_and_the_order_of_words,
          any_game_is_read_from_its_place_however_the_file_was_saved,
          a_list_can_be_used_before_it_is_complete, a_changed_file_never_gives_another_game,
          an_added_game_stands_apart_however_the_file_ends, an_added_game_has_the_files_line_ends,
          no_game_is_added_to_another_kind_of_file, a_full_disk_leaves_no_half_game)
