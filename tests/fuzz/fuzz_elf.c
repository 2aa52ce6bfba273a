// An ELF file as an image, and then its symbols as a failure's text and --coverage use them.
#include "coverage.h"
#include "fuzz_target.h"
#include "image_backtrace.h"

#include <stdlib.h>
#include <string.h>

#define PROBED_BYTES 0x100U // of the flash
#define PROBE_DISTANCE 14

static void use_symbols(const struct image_symbols *symbols, struct flash_image *image)
{
    struct text_buffer text = {0};
    struct core core = {
        .r = {[CPU_SP] = CHIP_SRAM, [CPU_LR] = CHIP_FLASH + 0x21},
        .flash = {image->bytes, .readable = CHIP_FLASH_BYTES},
        .sram = {image->bytes, .readable = PROBED_BYTES}, // a stack that is full of addresses
    };
    for (uint32_t offset = 0; offset < PROBED_BYTES; offset += PROBE_DISTANCE) {
        core.r[CPU_PC] = CHIP_FLASH + offset;
        image_backtrace_append(&text, &core, symbols, "");
    }
    text_free(&text);
    struct problem problem;
    coverage_destroy(coverage_create(symbols, &problem));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem notice;
    struct problem problem = {""};
    struct flash_image *image = flash_image_parse("fuzz", data, size, &problem);
    struct image_symbols *symbols =
        image != NULL ? image_symbols_parse("fuzz", data, size, image, &notice, &problem) : NULL;
    if (symbols != NULL) {
        use_symbols(symbols, image);
    } else if (strncmp(problem.text, "fuzz:", 5) != 0) {
        abort();
    }
    image_symbols_free(symbols);
    flash_image_free(image);
    return 0;
}
