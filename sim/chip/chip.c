#include "chip.h"

#include <stddef.h>

struct flash_image *flash_image_load(const char *path, struct problem *problem)
{
    problem_set(problem, "%s: flash images are not built yet", path);
    return NULL;
}

void flash_image_free(struct flash_image *image)
{
    (void)image;
}

uint32_t flash_image_checksum(const struct flash_image *image)
{
    (void)image;
    return 0;
}

struct processor *chip_create(struct board *board, const struct flash_image *image)
{
    (void)board;
    (void)image;
    return NULL;
}
