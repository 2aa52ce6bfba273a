#include "firmware.h"

#include "allocation.h"
#include "files.h"
#include "flash_image.h"
#include "image_symbols.h"
#include "reader.h"
#include "screen_profiles.h"

#include <stdlib.h>

// Far longer than any firmware needs to show its first screen.
#define LONGEST_START (3 * SECOND)

struct firmware {
    char *image_path;
    struct flash_image *image;
    struct image_symbols *symbols;
    struct screen_profiles *screen_profiles;
    bool has_own_profile; // which is the only one of them
};

static void load_image(struct firmware *firmware, const char *path, struct problem *problem)
{
    struct text_buffer file = {0};
    if (file_read(path, FLASH_IMAGE_FILE_LIMIT, &file, problem)) {
        const uint8_t *bytes = (const uint8_t *)text_string(&file);
        firmware->image = flash_image_parse(path, bytes, file.length, problem);
        if (firmware->image != NULL && firmware->image->from_elf) {
            struct problem notice;
            firmware->symbols =
                image_symbols_parse(path, bytes, file.length, firmware->image, &notice, problem);
        }
    }
    text_free(&file);
}

struct firmware *firmware_load(const char *image_path, const char *profile_path,
                               struct problem *problem)
{
    struct firmware *firmware = allocate_zeroed(1, sizeof *firmware);
    firmware->image_path = image_path != NULL ? allocate_text(image_path) : NULL;
    firmware->has_own_profile = profile_path != NULL;
    if (image_path != NULL) {
        load_image(firmware, image_path, problem);
    }
    if (image_path == NULL || firmware->image != NULL) {
        firmware->screen_profiles = screen_profiles_load(profile_path, problem);
    }
    if (firmware->screen_profiles == NULL) {
        firmware_free(firmware);
        return NULL;
    }
    return firmware;
}

void firmware_free(struct firmware *firmware)
{
    if (firmware != NULL) {
        image_symbols_free(firmware->symbols);
        free(firmware->image_path);
        flash_image_free(firmware->image);
        screen_profiles_free(firmware->screen_profiles);
    }
    free(firmware);
}

const struct flash_image *firmware_image(const struct firmware *firmware)
{
    return firmware != NULL ? firmware->image : NULL;
}

bool firmware_load_symbols(struct firmware *firmware, const char *path, struct problem *notice,
                           struct problem *problem)
{
    image_symbols_free(firmware->symbols);
    firmware->symbols = image_symbols_load(path, firmware->image, notice, problem);
    return firmware->symbols != NULL;
}

const struct image_symbols *firmware_symbols(const struct firmware *firmware)
{
    return firmware != NULL ? firmware->symbols : NULL;
}

const struct image_symbols *symbols_of(const struct device *device)
{
    return firmware_symbols(reader_of(device)->firmware);
}

const char *firmware_image_path(const struct firmware *firmware)
{
    return firmware != NULL ? firmware->image_path : NULL;
}

// --- Devices

struct device *firmware_create_device(const struct firmware *firmware,
                                      const struct board_setup *setup)
{
    struct reader *reader = reader_create(firmware);
    reader->has_inherited_backup = setup->backup != NULL;
    return device_create(setup, firmware_image(firmware), &reader->follower);
}

struct device *firmware_create_twin(const struct firmware *firmware,
                                    const struct board_setup *setup, const struct reader *elder)
{
    struct reader *reader = reader_create(firmware);
    reader->is_twin = true;
    reader->elder = elder;
    return device_create(setup, firmware_image(firmware), &reader->follower);
}

// --- Profiles

const struct profile *firmware_choose_profile(const struct firmware *firmware,
                                              const struct profile *present,
                                              const struct lcd_frame *frame)
{
    if (firmware != NULL && firmware->has_own_profile) {
        return screen_profiles_first(firmware->screen_profiles);
    }
    if (frame == NULL || firmware_image(firmware) == NULL) {
        return &built_in_profile;
    }
    return screen_profiles_choose(firmware->screen_profiles, present, frame);
}

size_t firmware_largest_memory(const struct firmware *firmware)
{
    size_t other =
        firmware != NULL ? screen_profiles_first(firmware->screen_profiles)->memory_size : 0;
    return other > built_in_profile.memory_size ? other : built_in_profile.memory_size;
}

const struct profile *firmware_identify(const struct firmware *firmware)
{
    if (firmware_image(firmware) == NULL) {
        return firmware_choose_profile(firmware, NULL, NULL);
    }
    struct device *device = firmware_create_twin(firmware, &(struct board_setup){0}, NULL);
    const struct situation *situation = situation_of(device);
    bool running = true;
    while (running && situation->screen == SCREEN_UNKNOWN && device_now(device) < LONGEST_START) {
        running = device_step(device, LONGEST_START);
    }
    const struct profile *profile = situation->screen != SCREEN_UNKNOWN ? situation->profile : NULL;
    device_destroy(device);
    return profile;
}
