#include "flash_image.h"

#include "allocation.h"
#include "cpu_access.h"
#include "encoding.h"
#include "files.h"
#include "intel_hex.h"
#include "memory_map.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define ERASED 0xFF
#define CHECKSUM_BYTES 4

static bool read_binary(const char *name, const uint8_t *bytes, size_t count,
                        struct flash_image *image, struct problem *problem)
{
    if (count >= 4 && memcmp(bytes, "\177ELF", 4) == 0) {
        return FAIL(problem, "%s: this is an ELF file; a flash image is a .bin or .hex file", name);
    }
    if (count != FLASH_IMAGE_BYTES) {
        return FAIL(problem, "%s: not a CT800 flash image: it has %zu bytes instead of %u", name,
                    count, FLASH_IMAGE_BYTES);
    }
    memcpy(image->bytes, bytes, count);
    return true;
}

static bool read_hex(const char *name, const struct text_buffer *text, struct flash_image *image,
                     struct problem *problem)
{
    memset(image->bytes, ERASED, FLASH_IMAGE_BYTES);
    struct hex_target target = {image->bytes, CHIP_FLASH, FLASH_IMAGE_BYTES, 0};
    if (!intel_hex_read(name, text->bytes, text->length, &target, problem)) {
        return false;
    }
    if (target.extent != FLASH_IMAGE_BYTES) {
        return FAIL(problem, "%s: not a CT800 flash image: it has %u bytes instead of %u", name,
                    target.extent, FLASH_IMAGE_BYTES);
    }
    return true;
}

static bool read_either(const char *name, const uint8_t *bytes, size_t count,
                        struct flash_image *image, struct problem *problem)
{
    struct text_buffer text = {0};
    text_append_bytes(&text, bytes, count);
    bool is_hex = encoding_detect(&text) != TEXT_OTHER &&
                  encoding_decode(&text, ENCODING_LATIN_1, problem) &&
                  text.bytes[strspn(text.bytes, INTEL_HEX_BLANKS)] == ':';
    bool read = is_hex ? read_hex(name, &text, image, problem)
                       : read_binary(name, bytes, count, image, problem);
    text_free(&text);
    return read;
}

// The stack grows down, so its pointer may be just beyond the bank.
static bool is_stack_in(uint32_t pointer, uint32_t bank, uint32_t size)
{
    return pointer > bank && pointer <= bank + size;
}

static bool check_vectors(const char *name, const struct flash_image *image,
                          struct problem *problem)
{
    uint32_t stack = cpu_get_bytes(image->bytes, 4);
    uint32_t start = cpu_get_bytes(image->bytes + 4, 4);
    if (!is_stack_in(stack, CHIP_SRAM, CHIP_SRAM_BYTES) &&
        !is_stack_in(stack, CHIP_CCM, CHIP_CCM_BYTES)) {
        return FAIL(problem,
                    "%s: not a flash image for the STM32F405: its stack pointer 0x%08X is not in "
                    "the RAM",
                    name, stack);
    }
    if (start % 2 == 0 || (start & ~CHIP_FLASH) >= FLASH_IMAGE_BYTES) {
        return FAIL(problem,
                    "%s: not a flash image for the STM32F405: its reset vector 0x%08X is no Thumb "
                    "address in the image",
                    name, start);
    }
    return true;
}

struct flash_image *flash_image_parse(const char *name, const uint8_t *bytes, size_t count,
                                      struct problem *problem)
{
    struct flash_image *image = allocate_zeroed(1, sizeof *image);
    if (!read_either(name, bytes, count, image, problem) || !check_vectors(name, image, problem)) {
        free(image);
        return NULL;
    }
    return image;
}

struct flash_image *flash_image_load(const char *path, struct problem *problem)
{
    struct text_buffer file = {0};
    struct flash_image *image = NULL;
    if (file_read(path, FLASH_IMAGE_FILE_LIMIT, &file, problem)) {
        image = flash_image_parse(path, (const uint8_t *)text_string(&file), file.length, problem);
    }
    text_free(&file);
    return image;
}

void flash_image_free(struct flash_image *image)
{
    free(image);
}

uint32_t flash_image_checksum(const struct flash_image *image)
{
    return (uint32_t)crc32(0, image->bytes, FLASH_IMAGE_BYTES - CHECKSUM_BYTES);
}
