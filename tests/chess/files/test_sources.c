// Encodings, line ends, extensions and limits: what all formats share.

#include "chess_source.h"
#include "files.h"
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

static const struct {
    const char *text;
    const char *extension;
    size_t last_line;
} samples[] = {
    {"[White \"Réti\"]\n[FEN \"k7/8/8/8/8/8/7P/K7 w - -\"]\n\n1. h4\nKb7 *\n", ".PGN", 5},
    {"\nk7/8/8/8/8/8/7P/K7 w - - id \"Réti\";\n", ".Epd", 2},
    {">Réti\n$\nBKa8\nWKa1\nWPh2\n$\n1 h4 Kb7\n", ".CHX", 7},
};

static void repeat(struct text_buffer *text, const char *part, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text_append(text, part);
    }
}

// With no line end after the last line.
static struct text_buffer saved_as(const char *text, const char *line_end, enum text_form form)
{
    struct text_buffer saved = {0};
    struct problem problem;
    for (struct span rest = span_of(text); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        text_append_bytes(&saved, line.start, span_length(line));
        text_append(&saved, span_is_empty(rest) ? "" : line_end);
    }
    const char *fallback = text[0] == '>' ? ENCODING_DOS : ENCODING_LATIN_1;
    ck_assert(encoding_encode(&saved, form, fallback, &problem));
    return saved;
}

static struct chess_game read_as_file(const struct text_buffer *text, const char *extension,
                                      size_t number)
{
    char path[64];
    struct chess_game game;
    struct problem problem = {0};
    snprintf(path, sizeof path, "sample-%ld%s", (long)getpid(), extension);
    bool read = file_write(path, text->bytes, text->length, &problem) &&
                chess_file_read(path, number, &game, &problem);
    unlink(path);
    ck_assert_msg(read, "%s", problem.text);
    return game;
}

START_TEST(each_way_of_saving_loads_the_same)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \t\r\n"};
    for (size_t i = 0; i < COUNT_OF(samples) * COUNT_OF(line_ends); i++) {
        size_t sample = i / COUNT_OF(line_ends);
        for (enum text_form form = TEXT_UTF_8; form <= TEXT_OTHER; form++) {
            struct text_buffer text =
                saved_as(samples[sample].text, line_ends[i % COUNT_OF(line_ends)], form);
            struct chess_game game =
                read_as_file(&text, (i + form) % 2 == 0 ? samples[sample].extension : ".txt", 1);
            ck_assert_str_eq(chess_game_title(&game, 0), "Réti");
            ck_assert_str_eq(fen_of(&game.plies[0].position), "k7/8/8/8/8/8/7P/K7 w - - 0 1");
            ck_assert_uint_eq(game.plies[game.ply_count].line, samples[sample].last_line);
            chess_game_free(&game);
            text_free(&text);
        }
    }
}
END_TEST

START_TEST(a_database_is_read_across_windows)
{
    enum {
        GAMES = 100000
    };
    static const enum text_form forms[] = {TEXT_UTF_8, TEXT_UTF_16_LITTLE, TEXT_UTF_16_BIG};
    struct text_buffer database = {0};
    repeat(&database, "[Event \"😀😀x\"]\n1. e4 *\n\n", GAMES);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct text_buffer text = saved_as(database.bytes, "\r\n", forms[i]);
        struct chess_game game = read_as_file(&text, ".pgn", GAMES);
        ck_assert_uint_eq(game.plies[1].line, 3 * GAMES - 1);
        ck_assert_str_eq(chess_game_title(&game, 0), "😀😀x");
        ck_assert(!game.has_next);
        chess_game_free(&game);
        text_free(&text);
    }
    text_free(&database);
}
END_TEST

START_TEST(a_character_may_lie_across_two_chunks)
{
    struct text_buffer pgn = {0};
    text_append(&pgn, "{");
    repeat(&pgn, "😀x", 50000);
    text_append(&pgn, "} 1. e4");
    for (enum text_form form = TEXT_UTF_16_LITTLE; form <= TEXT_UTF_16_BIG; form++) {
        struct text_buffer text = saved_as(pgn.bytes, "\n", form);
        struct chess_game game = read_as_file(&text, ".pgn", 1);
        ck_assert_ptr_null(strstr(chess_game_comment(&game, 0), "\xEF\xBF\xBD"));
        ck_assert_uint_eq(game.plies[0].comment.length, 50000 * strlen("😀x"));
        chess_game_free(&game);
        text_free(&text);
    }
    text_free(&pgn);
}
END_TEST

static void expect_refusal(struct text_buffer *text, enum chess_format format, const char *ending)
{
    struct chess_text named = {"t", text->bytes, text->length, format};
    struct span refusal = span_of(refusal_of(&named, 1));
    ck_assert_msg(span_drop_suffix(&refusal, ending), "%s", refusal.start);
    text_free(text);
}

START_TEST(each_limit_has_its_refusal)
{
    struct text_buffer text = {0};
    for (enum chess_format format = CHESS_FORMAT_PGN; format <= CHESS_FORMAT_CHX; format++) {
        text_append(&text, format == CHESS_FORMAT_FEN ? "k7/8/8/8/8/8/8/K7 w - -" : "1 e4");
        repeat(&text, "        ", CHESS_GAME_TEXT_LIMIT / 4);
        expect_refusal(&text, format, "longer than the limit of 1 MB");
    }
    repeat(&text, "Nf3 Nf6 Ng1 Ng8 ", CHESS_PLY_LIMIT / 4 + 1);
    expect_refusal(&text, CHESS_FORMAT_PGN, "longer than the limit of 20000 plies");
    for (int i = 0; i <= CHESS_TAG_LIMIT; i++) {
        text_append_format(&text, "[Tag%d \"\"]\n", i);
    }
    expect_refusal(&text, CHESS_FORMAT_PGN, "more tags than the limit of 200");
    text_append_bytes(&text, "\177ELF\2\0\0", 7);
    expect_refusal(&text, CHESS_FORMAT_BY_CONTENT, "not the text of a PGN, FEN, EPD or CHX file");
}
END_TEST

START_TEST(any_kind_of_space_is_a_space)
{
    static const char *const spaces[] = {"\u00A0", "\u2003", "\u2009",
                                         "\u200B", "\u202F", "\u3000"};
    for (size_t i = 0; i < COUNT_OF(samples) * COUNT_OF(spaces); i++) {
        struct text_buffer text = {0};
        for (const char *at = samples[i / COUNT_OF(spaces)].text; *at != '\0'; at++) {
            text_append(&text, *at == ' ' || *at == '\n' ? spaces[i % COUNT_OF(spaces)] : "");
            text_append_bytes(&text, at, *at == ' ' ? 0 : 1);
        }
        const struct chess_game *game = read_first(CHESS_FORMAT_BY_CONTENT, text.bytes);
        ck_assert_str_eq(fen_of(&game->plies[0].position), "k7/8/8/8/8/8/7P/K7 w - - 0 1");
        ck_assert_str_eq(moves_of(game), i / COUNT_OF(spaces) == 1 ? "" : "1. h4 Kb7");
        text_free(&text);
    }
}
END_TEST

START_TEST(a_long_or_binary_game_blocks_no_other)
{
    static const struct {
        enum chess_format format;
        const char *start, *filler, *end, *next;
    } files[] = {
        {CHESS_FORMAT_PGN, "1. e4 {", "a remark ", "} *\n", "[FEN \"k7/8/8/8/8/8/8/K7 w\"] *"},
        {CHESS_FORMAT_FEN, "7k/8/8/8/8/8/8/K7 w - - c0 ", "a remark ", "\n", "k7/8/8/8/8/8/8/K7 w"},
        {CHESS_FORMAT_CHX, "1 e4\n", "* remark\n", "1 K e5\n", "$\nBKa8\nWKa1\n$\n"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(files); i++) {
        bool is_long = i % 2 == 0;
        struct text_buffer text = {0};
        text_append(&text, files[i / 2].start);
        repeat(&text, files[i / 2].filler, is_long ? CHESS_GAME_TEXT_LIMIT / 3 : 0);
        text_append_bytes(&text, "", is_long ? 0 : 1);
        text_append_format(&text, "%s%s", files[i / 2].end, files[i / 2].next);
        struct chess_text named = {"t", text.bytes, text.length, files[i / 2].format};
        struct chess_game game = {0};
        struct problem problem;
        ck_assert(!chess_text_read(&named, 1, &game, &problem) && game.has_next);
        ck_assert_ptr_nonnull(strstr(problem.text, is_long ? "limit of 1 MB" : "binary"));
        ck_assert_msg(chess_text_read(&named, 2, &game, &problem), "%s", problem.text);
        ck_assert_str_eq(fen_of(&game.plies[0].position), "k7/8/8/8/8/8/8/K7 w - - 0 1");
        chess_game_free(&game);
        text_free(&text);
    }
}
END_TEST

START_TEST(unpacking_ends_at_its_limit)
{
    gzFile file = gzopen("limit.pgn.gz", "wb");
    ck_assert_int_gt(gzputs(file, "1. e4 *"), 0);
    gzclose(file);
    struct chess_source source;
    struct span ahead;
    struct problem problem;
    ck_assert(source_open(&source, "limit.pgn.gz", &problem));
    source.bytes_read = SOURCE_UNPACKED_LIMIT - 1;
    ck_assert(source_look(&source, 1, &ahead, &problem));
    ck_assert_str_eq(source.cut.text,
                     "limit.pgn.gz: it unpacks to more than the limit of 1 GB: unpack it first");
    source_close(&source);
    unlink("limit.pgn.gz");
}
END_TEST

START_TEST(a_path_that_is_no_file_is_named)
{
    struct chess_game game;
    struct problem problem;
    ck_assert(!chess_file_read("missing.pgn", 1, &game, &problem));
    ck_assert_str_eq(problem.text, "missing.pgn: No such file or directory");
    ck_assert(!chess_file_read(".", 1, &game, &problem));
    ck_assert_str_eq(problem.text, ".: Is a directory");
}
END_TEST

TEST_MAIN(any_kind_of_space_is_a_space, a_long_or_binary_game_blocks_no_other,
          unpacking_ends_at_its_limit, each_way_of_saving_loads_the_same,
          a_database_is_read_across_windows, a_character_may_lie_across_two_chunks,
          each_limit_has_its_refusal, a_path_that_is_no_file_is_named)
