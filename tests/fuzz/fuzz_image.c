// The image reader, and then the chip: the same bytes also run as code.
#include "chip.h"
#include "fuzz_target.h"

#include <stdlib.h>
#include <string.h>

#define VECTOR_COUNT 16
#define CODE_OFFSET 0x40
#define LONGEST_RUN MILLISECOND

static void read_as_file(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct flash_image *image = flash_image_parse("fuzz", data, size, &problem);
    if (image == NULL && strncmp(problem.text, "fuzz:", 5) != 0) {
        abort();
    }
    flash_image_free(image);
}

static void run_as_code(const uint8_t *data, size_t size)
{
    static const uint8_t stack[] = {0x00, 0x00, 0x01, 0x20};
    static const uint8_t start[] = {CODE_OFFSET | 1, 0x00, 0x00, 0x08};
    static struct flash_image image;
    memset(image.bytes, 0xFF, sizeof image.bytes);
    for (size_t i = 0; i < VECTOR_COUNT; i++) {
        memcpy(&image.bytes[4 * i], i == 0 ? stack : start, 4);
    }
    size_t room = FLASH_IMAGE_BYTES - CODE_OFFSET;
    memcpy(&image.bytes[CODE_OFFSET], data, size < room ? size : room);

    static struct board board;
    board_init(&board, &(struct board_setup){.power = POWER_USB});
    struct processor *chip = chip_create(&board, &image);
    const char *failure = NULL;
    // Each reset is a change, and a program may ask for thousands.
    for (int changes = 0; changes < 20 && board.now < LONGEST_RUN && failure == NULL; changes++) {
        int64_t before = board.now;
        board.changed = false;
        failure = chip->run(chip, LONGEST_RUN);
        if (board.now < before || board.now > LONGEST_RUN) {
            abort();
        }
    }
    chip->destroy(chip);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_file(data, size);
    run_as_code(data, size);
    return 0;
}
