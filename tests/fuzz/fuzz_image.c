// The image reader, and then the chip: the same bytes also run as code, translated and one
// instruction at a time. Both must end in the same state.
#include "chip_state.h"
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

static const struct flash_image *image_of(const uint8_t *data, size_t size)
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
    return &image;
}

static struct processor *run(struct board *board, const struct flash_image *image,
                             enum cpu_method method)
{
    board_init(board, &(struct board_setup){.power = POWER_USB});
    cpu_choose_usual_method(method);
    struct processor *chip = chip_create(board, image);
    const char *failure = NULL;
    // Each reset is a change, and a program may ask for thousands.
    for (int changes = 0; changes < 20 && board->now < LONGEST_RUN && failure == NULL; changes++) {
        int64_t before = board->now;
        board->changed = false;
        failure = chip->run(chip, LONGEST_RUN);
        if (board->now < before || board->now > LONGEST_RUN) {
            abort();
        }
    }
    return chip;
}

static bool is_same(const struct chip *a, const struct chip *b)
{
    const struct cpu *x = a->cpu;
    const struct cpu *y = b->cpu;
    return x->executed == y->executed && x->pc == y->pc && cpu_xpsr(x) == cpu_xpsr(y) &&
           memcmp(x->r, y->r, CPU_PC * sizeof x->r[0]) == 0 &&
           memcmp(&x->fpu, &y->fpu, sizeof x->fpu) == 0 && a->board->now == b->board->now &&
           memcmp(a->state.sram, b->state.sram, CHIP_SRAM_BYTES) == 0 &&
           memcmp(a->state.ccm, b->state.ccm, CHIP_CCM_BYTES) == 0;
}

static void run_as_code(const uint8_t *data, size_t size)
{
    static struct board boards[2];
    const struct flash_image *image = image_of(data, size);
    struct processor *translated = run(&boards[0], image, CPU_TRANSLATE_EAGERLY);
    struct processor *stepped = run(&boards[1], image, CPU_STEP);
    if (!is_same((struct chip *)translated, (struct chip *)stepped)) {
        abort();
    }
    translated->destroy(translated);
    stepped->destroy(stepped);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_file(data, size);
    run_as_code(data, size);
    return 0;
}
