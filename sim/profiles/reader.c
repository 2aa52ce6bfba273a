#include "reader.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>

static void forget(struct follower *follower)
{
    struct reader *reader = (struct reader *)follower;
    const struct profile *profile = reader->situation.profile;
    situation_clear(&reader->situation, profile);
    follower->busy_until = 0;
    follower->waits_awake = false;
    profile->forget(reader);
}

static void hear(struct follower *follower, uint8_t byte)
{
    struct reader *reader = (struct reader *)follower;
    const struct situation *situation = &reader->situation;
    if (situation->profile->hear != NULL) {
        situation->profile->hear(reader, byte);
        reader->has_announced |= situation->screen != SCREEN_UNKNOWN || situation->has_game;
    }
}

// The game stays in view while the device is off.
static void look(struct follower *follower, const struct board *board)
{
    struct reader *reader = (struct reader *)follower;
    const struct profile *profile =
        reader->has_announced
            ? reader->situation.profile
            : firmware_choose_profile(reader->firmware, reader->situation.profile, &board->frame);
    if (profile != reader->situation.profile) {
        reader->situation.profile = profile;
        memset(reader->memory, 0, profile->memory_size);
        forget(follower);
    }
    if (!board->powered) {
        reader->situation.screen = SCREEN_UNKNOWN;
    }
    profile->look(reader, board);
}

static void destroy(struct follower *follower)
{
    free(follower);
}

struct reader *reader_create(const struct firmware *firmware)
{
    size_t size = sizeof(struct reader) + firmware_largest_memory(firmware);
    struct reader *reader = allocate_zeroed(1, size);
    reader->follower = (struct follower){size, forget, hear, look, .destroy = destroy};
    reader->firmware = firmware;
    reader->situation.profile = firmware_choose_profile(firmware, NULL, NULL);
    forget(&reader->follower);
    return reader;
}

const struct reader *reader_of(const struct device *device)
{
    return (const struct reader *)device_follower(device);
}

const struct situation *situation_of(const struct device *device)
{
    return &reader_of(device)->situation;
}
