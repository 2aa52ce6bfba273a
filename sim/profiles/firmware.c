#include "firmware.h"

#include "allocation.h"
#include "data_folder.h"
#include "flash_image.h"
#include "profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct firmware {
    struct flash_image *image;
};

struct firmware *firmware_load(const char *path, struct problem *problem)
{
    struct flash_image *image = flash_image_load(path, problem);
    if (image == NULL) {
        return NULL;
    }
    struct firmware *firmware = allocate_zeroed(1, sizeof *firmware);
    firmware->image = image;
    return firmware;
}

void firmware_free(struct firmware *firmware)
{
    if (firmware != NULL) {
        flash_image_free(firmware->image);
    }
    free(firmware);
}

char *firmware_backup_path(const struct firmware *firmware, struct problem *problem)
{
    char name[32] = "backup.ct800";
    if (firmware != NULL) {
        snprintf(name, sizeof name, "image-%08x.ct800", flash_image_checksum(firmware->image));
    }
    return data_folder_path(name, problem);
}

// --- A profile at work on one device

struct profile_follower {
    struct follower hooks;
    struct situation situation;
    void *memory;
};

static void forget(struct follower *hooks)
{
    struct profile_follower *follower = (struct profile_follower *)hooks;
    const struct profile *profile = follower->situation.profile;
    situation_clear(&follower->situation, profile);
    memset(follower->memory, 0, profile->memory_size);
}

static void hear(struct follower *hooks, uint8_t byte)
{
    struct profile_follower *follower = (struct profile_follower *)hooks;
    follower->situation.profile->hear(follower->memory, &follower->situation, byte);
}

// The game stays in view while the device is off.
static void look(struct follower *hooks, const struct board *board)
{
    struct profile_follower *follower = (struct profile_follower *)hooks;
    if (!board->powered) {
        follower->situation.screen = SCREEN_UNKNOWN;
    }
    follower->situation.profile->look(follower->memory, &follower->situation, board);
}

static void destroy(struct follower *hooks)
{
    struct profile_follower *follower = (struct profile_follower *)hooks;
    free(follower->memory);
    free(follower);
}

struct device *firmware_create_device(const struct firmware *firmware,
                                      const struct board_setup *setup)
{
    struct profile_follower *follower = allocate_zeroed(1, sizeof *follower);
    follower->hooks = (struct follower){forget, hear, look, .destroy = destroy};
    follower->memory = allocate_zeroed(1, built_in_profile.memory_size);
    situation_clear(&follower->situation, &built_in_profile);
    return device_create(setup, firmware != NULL ? firmware->image : NULL, &follower->hooks);
}

const struct situation *situation_of(const struct device *device)
{
    return &((const struct profile_follower *)device_follower(device))->situation;
}
