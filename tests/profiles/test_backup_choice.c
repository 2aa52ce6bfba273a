// The usual backup file of an image, and the files that were named for an image's checksum.

#include "backup_choice.h"
#include "backup_format.h"
#include "data_folder.h"
#include "files.h"
#include "flash_image.h"
#include "operator.h"
#include "output.h"
#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char home[] = "/tmp/ct800-home-XXXXXX";
static struct problem problem;
static struct firmware *firmware;
static char *old_path;

static struct backup_contents our_save(void)
{
    struct device *device = firmware_create_device(NULL, &(struct board_setup){.seed = 1});
    ck_assert(operator_choose(device, PREFERENCE_SIDES, SIDES_TWO_PLAYERS, true, &problem));
    struct backup_contents contents = device_board(device)->backup.contents;
    device_destroy(device);
    return contents;
}

static void begin(const char *image)
{
    setenv("XDG_DATA_HOME", mkdtemp(home), 1);
    firmware = firmware_load(image, NULL, &problem);
    ck_assert_msg(firmware != NULL, "%s", problem.text);
}

static void leave_old_file(uint32_t checksum, const struct backup_contents *contents)
{
    char name[sizeof "image-01234567.ct800"];
    snprintf(name, sizeof name, "image-%08x.ct800", checksum);
    uint8_t bytes[BACKUP_FILE_BYTES];
    backup_format_encode(contents, bytes);
    old_path = data_folder_path(name, &problem);
    ck_assert(output_write(old_path, KIND_BACKUP, bytes, sizeof bytes, &problem));
}

// `expected` is NULL if nothing must have been carried over.
static void check_and_end(const char *name, const struct backup_contents *expected)
{
    char *path = backup_choice_usual_path(firmware, &problem);
    ck_assert_str_eq(path_name(path), name);
    struct backup_contents found;
    ck_assert_int_eq(backup_format_read(path, &found, &problem),
                     expected != NULL ? BACKUP_FILE_SOUND : BACKUP_FILE_ABSENT);
    ck_assert(expected == NULL || memcmp(found.bytes, expected->bytes, sizeof found.bytes) == 0);
    ck_assert_msg(remove(old_path) == 0, "the old file is gone");

    remove(path);
    *strrchr(path, '/') = '\0';
    ck_assert(remove(path) == 0 && remove(home) == 0);
    free(path);
    free(old_path);
    firmware_free(firmware);
}

START_TEST(a_rebuilt_image_gets_its_predecessors_file)
{
    begin(IMAGES "/ct800.bin");
    struct backup_contents save = our_save();
    leave_old_file(~flash_image_checksum(firmware_image(firmware)), &save);
    check_and_end("image-ct800-sim.ct800", &save);
}
END_TEST

START_TEST(another_firmwares_file_is_not_taken)
{
    begin(IMAGES "/ct800.bin");
    struct backup_contents save = {.bytes = "THEIRS"};
    leave_old_file(1, &save);
    check_and_end("image-ct800-sim.ct800", NULL);
}
END_TEST

START_TEST(an_image_without_a_profile_gets_the_file_of_its_own_checksum)
{
    begin(IMAGES "/stranger.bin");
    struct backup_contents save = {.bytes = "THEIRS"};
    leave_old_file(flash_image_checksum(firmware_image(firmware)), &save);
    check_and_end("image-of-stranger.ct800", &save);
}
END_TEST

TEST_MAIN(a_rebuilt_image_gets_its_predecessors_file, another_firmwares_file_is_not_taken,
          an_image_without_a_profile_gets_the_file_of_its_own_checksum)
