#include "backup_choice.h"

#include "backup_copy.h"
#include "backup_format.h"
#include "data_folder.h"
#include "file_system.h"
#include "files.h"
#include "flash_image.h"
#include "folders.h"
#include "output.h"
#include "profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each value stands 16 times, give or take 4, in the garbage of a RAM that was never written.
#define MOST_REPEATS_IN_GARBAGE 64
#define LONGEST_STEM 64

// --- Whose it is

static int repeats_of_commonest_byte(const struct backup_contents *contents)
{
    int repeats[UINT8_MAX + 1] = {0};
    int most = 0;
    for (size_t i = 0; i < BACKUP_RAM_BYTES; i++) {
        int count = ++repeats[contents->bytes[i]];
        most = count > most ? count : most;
    }
    return most;
}

// Our factory reset clears only the marks of the two copies. The original clears all.
static bool is_wiped(const struct backup_contents *contents)
{
    static const uint8_t no_mark[BACKUP_MARK_BYTES];
    return repeats_of_commonest_byte(contents) < BACKUP_RAM_BYTES &&
           memcmp(contents->bytes, no_mark, sizeof no_mark) == 0 &&
           memcmp(contents->bytes + BACKUP_COPY_SPACING, no_mark, sizeof no_mark) == 0;
}

enum backup_writer backup_choice_writer(const struct backup_contents *contents)
{
    uint32_t offset;
    if (backup_copy_find(contents->bytes, &offset) != BACKUP_BLANK) {
        return WRITTEN_BY_OUR_FIRMWARE;
    }
    bool has_data = repeats_of_commonest_byte(contents) > MOST_REPEATS_IN_GARBAGE ||
                    backup_bytes_uses_registers(contents);
    return has_data && !is_wiped(contents) ? WRITTEN_BY_ANOTHER : WRITTEN_BY_NOBODY;
}

static bool can_load(const struct firmware *firmware, const struct profile *profile,
                     const struct backup_contents *contents)
{
    struct recovery recovery = {0};
    struct device *twin =
        firmware_create_twin(firmware, &(struct board_setup){.backup = contents}, NULL);
    profile->recover(twin, &recovery);
    device_destroy(twin);
    recovery_free(&recovery);
    return recovery.has_loaded;
}

// `profile` is NULL for a firmware that none understands, which cannot be asked.
static bool is_anothers(const struct firmware *firmware, const struct profile *profile,
                        const struct backup_contents *contents)
{
    enum backup_writer writer = backup_choice_writer(contents);
    if (writer == WRITTEN_BY_NOBODY) {
        return false;
    }
    if (profile == NULL || profile == &built_in_profile) {
        return (writer == WRITTEN_BY_OUR_FIRMWARE) != (profile != NULL);
    }
    bool is_cleared = repeats_of_commonest_byte(contents) == BACKUP_RAM_BYTES;
    return !is_cleared && !can_load(firmware, profile, contents);
}

struct backup_file *backup_choice_open(const struct firmware *firmware, const char *path,
                                       struct problem *notice)
{
    struct backup_file *file = backup_file_open(path, notice);
    const struct backup_contents *contents = backup_file_contents(file);
    if (contents != NULL && is_anothers(firmware, firmware_identify(firmware), contents)) {
        backup_file_leave_to_another(file, notice);
    }
    return file;
}

// --- Where it lies

struct predecessor {
    const struct firmware *firmware;
    const struct profile *profile;
    const char *usual_path;
    int64_t rank; // 0 until one is found
    struct backup_contents contents;
};

// This very image's file comes first, and else the newest that suits the firmware.
static void consider(void *context, const char *name)
{
    struct predecessor *best = context;
    const size_t digits_at = strlen("image-");
    const size_t digits = 8;
    if (strncmp(name, "image-", digits_at) != 0 ||
        strspn(name + digits_at, "0123456789abcdef") != digits ||
        strcmp(name + digits_at + digits, ".ct800") != 0) {
        return;
    }
    char *path = path_beside(best->usual_path, name);
    bool is_own =
        strtoul(name + digits_at, NULL, 16) == flash_image_checksum(firmware_image(best->firmware));
    int64_t rank = is_own ? INT64_MAX : file_facts_of(path).changed_at;
    struct backup_contents contents;
    struct problem ignored;
    if (rank > best->rank && backup_format_read(path, &contents, &ignored) == BACKUP_FILE_SOUND &&
        (is_own || (best->profile != NULL && backup_choice_writer(&contents) != WRITTEN_BY_NOBODY &&
                    !is_anothers(best->firmware, best->profile, &contents)))) {
        best->rank = rank;
        best->contents = contents;
    }
    free(path);
}

// The old file stays, so nothing is lost if this fails.
static void carry_over(struct predecessor *best)
{
    char *folder = path_beside(best->usual_path, ".");
    folder_visit(folder, consider, best);
    free(folder);
    if (best->rank > 0) {
        uint8_t bytes[BACKUP_FILE_BYTES];
        struct problem ignored;
        backup_format_encode(&best->contents, bytes);
        output_write(best->usual_path, KIND_BACKUP, bytes, sizeof bytes, &ignored);
    }
}

char *backup_choice_usual_path(const struct firmware *firmware, struct problem *problem)
{
    if (firmware_image(firmware) == NULL) {
        return data_folder_path("backup.ct800", problem);
    }
    const struct profile *profile = firmware_identify(firmware);
    const char *stem = profile != NULL ? profile->name : path_name(firmware_image_path(firmware));
    size_t length = strcspn(stem, ".");
    struct problem name; // which cuts no character in two
    problem_set(&name, "image-%s%.*s.ct800", profile != NULL ? "" : "of-",
                length < LONGEST_STEM ? (int)length : LONGEST_STEM, stem);
    char *path = data_folder_path(name.text, problem);
    if (path != NULL && !file_exists(path)) {
        carry_over(&(struct predecessor){firmware, profile, path, .rank = 0});
    }
    return path;
}
