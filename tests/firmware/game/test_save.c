#include "ending.h"
#include "game_clock.h"
#include "move_index.h"
#include "save.h"
#include "seeded.h"
#include "suite.h"

#include <string.h>
#include <zlib.h>

static struct game game, loaded;
static uint8_t ram[BACKUP_COPIES * BACKUP_COPY_SPACING];

static int32_t pick(struct seeded *random, int32_t count)
{
    return seeded_between(random, 0, count - 1);
}

// Random settings, sides, moves and times, with some of the moves undone. Times are whole
// seconds, since that is what a save keeps.
static void play_random_game(uint32_t seed, int32_t most_plies)
{
    struct seeded random = seeded_stream(seed, 0);
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        game.settings.values[setting] = (uint8_t)pick(&random, setting_infos[setting].count);
    }
    struct position edited;
    fen_parse(&edited, "r3k2r/pP4pp/8/8/3pP3/8/1p3PPP/R3K2R b Kq e3");
    game_start(&game, seed % 3 == 0 ? &edited : NULL, pick(&random, COMPUTER_RANDOM));
    game.resignation_declined = pick(&random, 2) == 0;
    while (game.ply < most_plies && ending_by_moves(&game) == ENDING_NONE) {
        struct move_list legal;
        rules_legal_moves(&game.position, &legal);
        game_clock_tick(&game, 1000 * pick(&random, 20));
        game_play(&game, legal.moves[pick(&random, legal.count)], pick(&random, NOTIFIER_COUNT));
    }
    game_seek(&game, pick(&random, game.length + 1));
    game_clock_tick(&game, 1000 * pick(&random, 20));
}

static void save(void)
{
    memset(ram, 0, sizeof ram);
    save_put_settings(ram, &game.settings);
    save_put_game(ram, &game, SAVE_MANUAL);
    backup_copy_seal(ram);
}

static void assert_same_turn(void)
{
    ck_assert_int_eq(loaded.ply, game.ply);
    ck_assert_uint_eq(loaded.position.key, game.position.key);
    ck_assert_uint_eq(loaded.position.halfmove_clock, game.position.halfmove_clock);
    ck_assert_uint_eq(loaded.turn_elapsed_ms, game.turn_elapsed_ms);
    ck_assert_uint_eq(game_clock_remaining_ms(&loaded, WHITE),
                      game_clock_remaining_ms(&game, WHITE));
    ck_assert_uint_eq(game_clock_remaining_ms(&loaded, BLACK),
                      game_clock_remaining_ms(&game, BLACK));
}

START_TEST(any_game_loads_as_it_was_saved)
{
    for (uint32_t seed = 0; seed < 60; seed++) {
        play_random_game(seed, GAME_MAX_PLIES);
        save();
        memset(&loaded, 0, sizeof loaded);
        ck_assert_int_eq(save_get_game(ram, &loaded), SAVE_MANUAL);
        ck_assert_mem_eq(&loaded.settings, &game.settings, sizeof game.settings);
        ck_assert(loaded.computer == game.computer && loaded.edited == game.edited &&
                  loaded.resignation_declined == game.resignation_declined);
        ck_assert_int_eq(game_notifier(&loaded), game_notifier(&game));
        ck_assert_int_eq(loaded.length, game.length);
        assert_same_turn();
        for (int32_t ply = 0; game_seek(&game, ply); ply++) {
            ck_assert(game_seek(&loaded, ply));
            assert_same_turn();
        }
    }
}
END_TEST

START_TEST(moves_are_indexed_by_from_to_and_promotion)
{
    static const char *const sorted[] = {"a1b1",  "a1a2",  "a1b2", "b7b8n",
                                         "b7b8b", "b7b8r", "b7b8q"};
    struct position position;
    fen_parse(&position, "8/1P6/8/7k/8/8/8/K7 w - -");
    for (uint8_t index = 0; index < 7; index++) {
        chess_move move = notation_parse_move(&position, sorted[index]);
        ck_assert_uint_eq(move_index_of(&position, move), index);
        ck_assert_uint_eq(move_at_index(&position, index), move);
    }
    ck_assert_uint_eq(move_at_index(&position, 7), NO_MOVE);
}
END_TEST

START_TEST(the_checksum_is_the_crc_32_of_zlib)
{
    play_random_game(1, 40);
    save();
    uint32_t stored = backup_read_16(ram + 4) | backup_read_16(ram + 6) << 16;
    ck_assert_uint_eq(stored, crc32(0, ram + 8, backup_copy_length(ram) - 8));
}
END_TEST

START_TEST(any_flipped_bit_is_noticed_and_the_other_copy_is_used)
{
    play_random_game(2, 40);
    save();
    memcpy(ram + BACKUP_COPY_SPACING, ram, BACKUP_COPY_SPACING);
    uint32_t length = backup_copy_length(ram);
    for (uint32_t bit = 0; bit < 8 * length; bit++) {
        uint32_t offset;
        ram[bit / 8] ^= (uint8_t)(1 << bit % 8);
        ck_assert_int_eq(backup_copy_find(ram, &offset), BACKUP_SOUND);
        ck_assert_uint_eq(offset, bit / 8 < BACKUP_MARK_BYTES ? 0 : BACKUP_COPY_SPACING);
        ram[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}
END_TEST

START_TEST(nonsense_under_a_true_checksum_loads_as_a_legal_game_or_not_at_all)
{
    struct seeded random = seeded_stream(1, 0);
    int32_t damaged = 0;
    for (uint32_t seed = 0; seed < 3000; seed++) {
        play_random_game(seed, 6);
        save();
        int32_t at = seeded_between(&random, BACKUP_FRAME_BYTES, (int32_t)backup_copy_length(ram));
        ram[at] = (uint8_t)pick(&random, 256);
        loaded.ply = -1;
        enum save_kind kind = save_get_game(ram, &loaded);
        if (kind == SAVE_DAMAGED || kind == SAVE_NONE) {
            ck_assert_int_eq(loaded.ply, -1);
            damaged++;
        } else {
            ck_assert(game_seek(&loaded, loaded.length));
            ck_assert_ptr_null(rules_validate(&loaded.position));
        }
    }
    ck_assert_int_gt(damaged, 500);
}
END_TEST

TEST_MAIN(any_game_loads_as_it_was_saved, moves_are_indexed_by_from_to_and_promotion,
          the_checksum_is_the_crc_32_of_zlib, any_flipped_bit_is_noticed_and_the_other_copy_is_used,
          nonsense_under_a_true_checksum_loads_as_a_legal_game_or_not_at_all)
