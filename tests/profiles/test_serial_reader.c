#include "reader.h"
#include "seeded.h"
#include "suite.h"

#define GAME "game 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n"

static struct reader *reader;
static const struct situation *situation;

static void restart(void)
{
    reader = reader != NULL ? reader : reader_create(NULL);
    reader->follower.forget(&reader->follower);
    situation = &reader->situation;
}

static void hear(const char *text)
{
    while (*text != '\0') {
        reader->follower.hear(&reader->follower, (uint8_t)*text++);
    }
}

START_TEST(a_game_shows_only_once_its_ply_is_named)
{
    restart();
    hear(GAME "move 0 e2e4\nmove 1 e8e7\nmove 2 e4e5\n");
    ck_assert(!situation->has_game);
    hear("ply 1\r\n");
    ck_assert_str_eq(situation->fen, "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
    ck_assert_int_eq(situation->game.length, 3);
    hear("move 1 e8d8\nply 2\n");
    ck_assert_int_eq(situation->game.length, 2);
}
END_TEST

START_TEST(a_result_holds_until_the_position_changes)
{
    restart();
    hear(GAME "move 0 e2e4\nply 1\nresult 1-0 black resigns\nsetting game in=5min\n");
    ck_assert_str_eq(situation->result, "1-0");
    ck_assert_str_eq(situation->reason, "black resigns");
    ck_assert_str_eq(situation_setting(situation, "game in"), "5min");
    hear("ply 0\n");
    ck_assert_str_eq(situation->result, "*");
}
END_TEST

START_TEST(a_game_that_makes_no_sense_is_no_game)
{
    static const char *const texts[] = {
        GAME "move 0 e2e5\nply 0\n",
        GAME "move 1 e2e4\nply 0\n",
        GAME "ply 1\n",
        GAME "ply -1\n",
        GAME "ply\n",
        "game 8/8 w\nply 0\n",
        "ply 0\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        restart();
        hear(texts[i]);
        ck_assert_msg(!situation->has_game, "%s", texts[i]);
    }
}
END_TEST

START_TEST(it_recovers_from_any_noise)
{
    static const char *const words[] = {"\nsetting ", "\nscreen ", "\nresult ", "\nmove ", ""};
    struct seeded random = seeded_stream(1, 0);
    restart();
    for (int burst = 0; burst < 1000; burst++) {
        hear(words[burst % 5]);
        for (int i = 0; i < burst; i++) {
            reader->follower.hear(&reader->follower, (uint8_t)seeded_between(&random, 11, 255));
        }
    }
    hear("\n" GAME "ply 0\nscreen menu file menu\n");
    ck_assert(situation->has_game && situation->screen == SCREEN_MENU);
    ck_assert_str_eq(situation->screen_name, "file menu");
}
END_TEST

TEST_MAIN(a_game_shows_only_once_its_ply_is_named, a_result_holds_until_the_position_changes,
          a_game_that_makes_no_sense_is_no_game, it_recovers_from_any_noise)
