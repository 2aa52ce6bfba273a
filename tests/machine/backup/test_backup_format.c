#include "backup_format.h"
#include "seeded.h"
#include "suite.h"

static struct backup_contents written;
static struct backup_contents read;
static uint8_t file[BACKUP_FILE_BYTES + 1];
static struct problem problem;

static void encode_random_contents(void)
{
    struct seeded random = seeded_stream(1, 0);
    seeded_fill(&random, &written, sizeof written);
    backup_format_encode(&written, file);
}

START_TEST(ram_and_registers_survive_the_round_trip)
{
    encode_random_contents();
    ck_assert_int_eq(backup_format_decode(file, BACKUP_FILE_BYTES, &read, &problem),
                     BACKUP_FILE_SOUND);
    ck_assert_mem_eq(&read, &written, sizeof read);
}
END_TEST

START_TEST(every_flipped_bit_is_noticed)
{
    encode_random_contents();
    int unnoticed = 0;
    for (size_t bit = 0; bit < 8 * BACKUP_FILE_BYTES; bit++) {
        file[bit / 8] ^= 1U << bit % 8;
        unnoticed +=
            backup_format_decode(file, BACKUP_FILE_BYTES, &read, &problem) == BACKUP_FILE_SOUND;
        file[bit / 8] ^= 1U << bit % 8;
    }
    ck_assert_int_eq(unnoticed, 0);
}
END_TEST

START_TEST(every_other_length_is_damage)
{
    encode_random_contents();
    for (size_t length = 1; length <= sizeof file; length++) {
        ck_assert_int_eq(backup_format_decode(file, length, &read, &problem),
                         length == BACKUP_FILE_BYTES ? BACKUP_FILE_SOUND : BACKUP_FILE_DAMAGED);
    }
}
END_TEST

TEST_MAIN(ram_and_registers_survive_the_round_trip, every_flipped_bit_is_noticed,
          every_other_length_is_damage)
