#include "flash_image.h"

#include "allocation.h"
#include "cpu_access.h"
#include "elf_file.h"
#include "encoding.h"
#include "intel_hex.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define ERASED 0xFF
#define CHECKSUM_BYTES 4
#define CHECKSUM_OFFSET (FLASH_IMAGE_BYTES - CHECKSUM_BYTES)
#define LARGEST_ALIGNMENT 16
#define VECTOR_BYTES 8 // the stack pointer and the reset vector

// The flash while a file is read into it.
struct loading {
    const char *name;
    struct flash_image *image;
    uint32_t extent; // just beyond the highest byte that the file gives
};

// objcopy makes zeros of a gap that only aligns the next piece. So does this, for an ELF file and
// its .bin to be the same image.
static void store(void *context, const struct elf_piece *piece)
{
    struct loading *loading = context;
    if (piece->offset - loading->extent < LARGEST_ALIGNMENT) {
        memset(loading->image->bytes + loading->extent, 0, piece->offset - loading->extent);
    }
    memcpy(loading->image->bytes + piece->offset, piece->bytes, piece->size);
    if (piece->offset + piece->size > loading->extent) {
        loading->extent = piece->offset + piece->size;
    }
}

static bool read_elf(struct loading *loading, const uint8_t *bytes, size_t count,
                     struct problem *problem)
{
    struct elf_file file;
    if (!elf_file_open(&file, loading->name, bytes, count, problem)) {
        return false;
    }
    elf_file_visit_flash(&file, store, loading);
    elf_file_close(&file);
    loading->image->from_elf = true;
    return true;
}

static bool read_binary(struct loading *loading, const uint8_t *bytes, size_t count,
                        struct problem *problem)
{
    if (count > CHIP_FLASH_BYTES) {
        return FAIL(problem, "%s: it has %zu bytes, and the flash holds only %u", loading->name,
                    count, CHIP_FLASH_BYTES);
    }
    store(loading, &(struct elf_piece){0, (uint32_t)count, bytes});
    return true;
}

static bool read_hex(struct loading *loading, const struct text_buffer *text,
                     struct problem *problem)
{
    struct hex_target target = {loading->image->bytes, CHIP_FLASH, CHIP_FLASH_BYTES, 0};
    bool read = intel_hex_read(loading->name, text->bytes, text->length, &target, problem);
    loading->extent = target.extent;
    return read;
}

static bool read_any(struct loading *loading, const uint8_t *bytes, size_t count,
                     struct problem *problem)
{
    if (elf_file_has_magic(bytes, count)) {
        return read_elf(loading, bytes, count, problem);
    }
    // No text has the top byte of a reset vector there, and decoding an image as text is slow.
    if (count >= 8 && bytes[7] == CHIP_FLASH >> 24) {
        return read_binary(loading, bytes, count, problem);
    }
    struct text_buffer text = {0};
    text_append_bytes(&text, bytes, count);
    bool is_hex = encoding_detect(&text) != TEXT_OTHER &&
                  encoding_decode(&text, ENCODING_LATIN_1, problem) &&
                  text.bytes[strspn(text.bytes, INTEL_HEX_BLANKS)] == ':';
    bool read =
        is_hex ? read_hex(loading, &text, problem) : read_binary(loading, bytes, count, problem);
    text_free(&text);
    return read;
}

// The stack grows down, so its pointer may be just beyond the bank.
static bool is_stack_in(uint32_t pointer, uint32_t bank, uint32_t size)
{
    return pointer > bank && pointer <= bank + size;
}

static bool check_vectors(const struct loading *loading, struct problem *problem)
{
    const char *name = loading->name;
    uint32_t stack = cpu_get_bytes(loading->image->bytes, 4);
    uint32_t start = cpu_get_bytes(loading->image->bytes + 4, 4);
    if (loading->extent < VECTOR_BYTES) {
        return FAIL(problem, "%s: not a flash image: its %u bytes are too few for a vector table",
                    name, loading->extent);
    }
    if (stack == UINT32_MAX && start == UINT32_MAX) {
        return FAIL(problem,
                    "%s: it has no vector table at 0x%08X; an image that is linked to follow a "
                    "boot loader needs that loader in the same file",
                    name, CHIP_FLASH);
    }
    if (!is_stack_in(stack, CHIP_SRAM, CHIP_SRAM_BYTES) &&
        !is_stack_in(stack, CHIP_CCM, CHIP_CCM_BYTES)) {
        return FAIL(problem,
                    "%s: not a flash image for the STM32F405: its stack pointer 0x%08X is not in "
                    "the RAM",
                    name, stack);
    }
    if (start % 2 == 0 || (start & ~CHIP_FLASH) >= loading->extent) {
        return FAIL(problem,
                    "%s: not a flash image for the STM32F405: its reset vector 0x%08X is no Thumb "
                    "address in the image",
                    name, start);
    }
    return true;
}

static void add_checksum(struct flash_image *image)
{
    uLong sum = crc32(0, image->bytes, CHECKSUM_OFFSET);
    for (int i = 0; i < CHECKSUM_BYTES; i++) {
        image->bytes[FLASH_IMAGE_BYTES - 1 - i] = (uint8_t)(sum >> 8 * i);
    }
}

struct flash_image *flash_image_parse(const char *name, const uint8_t *bytes, size_t count,
                                      struct problem *problem)
{
    struct flash_image *image = allocate_zeroed(1, sizeof *image);
    memset(image->bytes, ERASED, sizeof image->bytes);
    struct loading loading = {name, image, 0};
    if (!read_any(&loading, bytes, count, problem) || !check_vectors(&loading, problem)) {
        free(image);
        return NULL;
    }
    if (loading.extent <= CHECKSUM_OFFSET) {
        add_checksum(image);
    }
    return image;
}

void flash_image_free(struct flash_image *image)
{
    free(image);
}

uint32_t flash_image_checksum(const struct flash_image *image)
{
    uint32_t end = CHIP_FLASH_BYTES;
    while (end > FLASH_IMAGE_BYTES && image->bytes[end - 1] == ERASED) {
        end--;
    }
    uLong sum = crc32(0, image->bytes, CHECKSUM_OFFSET);
    return (uint32_t)crc32(sum, image->bytes + FLASH_IMAGE_BYTES, end - FLASH_IMAGE_BYTES);
}
