#include "loader.h"

struct recovery loader_load(struct loader *loader, const struct backup_contents *ram)
{
    if (loader->power_on != NULL) {
        device_snapshot_restore_with(loader->device, loader->power_on, ram);
    } else {
        device_destroy(loader->device);
        loader->device = firmware_create_twin(
            loader->firmware, &(struct board_setup){.seed = loader->seed, .backup = ram}, NULL);
        if (firmware_image(loader->firmware) != NULL) {
            loader->power_on = device_snapshot_take(loader->device, NULL);
        }
    }
    struct recovery recovery = {0};
    loader->profile->recover(loader->device, &recovery);
    return recovery;
}

void loader_free(struct loader *loader)
{
    device_snapshot_free(loader->power_on);
    device_destroy(loader->device);
}
