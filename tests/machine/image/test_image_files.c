#include "flash_image.h"
#include "suite.h"

#include "allocation.h"

#include <string.h>

// The smallest image: two vectors, and the last byte.
#define FIRST_BANK ":020000040800F2"
#define VECTORS ":080000000000011009000008D6"
#define LAST_BANK ":020000040805ED"
#define LAST_BYTE ":01FFFF005AA7"
#define END ":00000001FF"
#define JOINED(gap) FIRST_BANK gap VECTORS gap LAST_BANK gap LAST_BYTE gap END

static struct problem problem;

static struct flash_image *parse(const char *text)
{
    return flash_image_parse("a.hex", (const uint8_t *)text, strlen(text), &problem);
}

START_TEST(hex_files_are_read_in_each_usual_form)
{
    static const char *const forms[] = {
        JOINED("\n"),
        JOINED("\r\n") "\r\n\032",
        JOINED("\r"),
        "\xEF\xBB\xBF\n" JOINED(" \t\n\n"),
        LAST_BANK "\n:01ffff005aa7\n" FIRST_BANK "\n" VECTORS "\n:0400000508000009E6\n" END,
        VECTORS "\n:020000025000AC\n" LAST_BYTE "\n" END, // from address 0, by segments
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct flash_image *image = parse(forms[i]);
        ck_assert_msg(image != NULL, "form %zu: %s", i, problem.text);
        ck_assert_mem_eq(image->bytes, "\0\0\1\20\11\0\0\10\377", 9);
        ck_assert_uint_eq(image->bytes[FLASH_IMAGE_BYTES - 1], 0x5A);
        flash_image_free(image);
    }
}
END_TEST

START_TEST(each_mistake_is_named)
{
    static const char *const cases[][2] = {
        {"", "a.hex: not a flash image: its 0 bytes are too few for a vector table"},
        {"\177ELF", "a.hex: the ELF file is cut short"},
        {FIRST_BANK "\n" VECTORS "\n", "a.hex:3: the file is cut short: it has no end record"},
        {FIRST_BANK "\r\n:0800000000",
         "a.hex:2: the record does not have the length that it states"},
        {":00000001FE", "a.hex:1: the record's checksum is wrong"},
        {FIRST_BANK "\nS1", "a.hex:2: a record must start with a colon"},
        {":00000006FA", "a.hex:1: the record's type is unknown"},
        {":00000004FC", "a.hex:1: an address record must hold two bytes"},
        {":02000004080FE3\n:02FFFF00000000", "a.hex:2: the record's address is outside the flash"},
        {JOINED("\n") "\n" VECTORS, "a.hex:6: there is more after the end record"},
        {VECTORS END,
         "a.hex: not a flash image for the STM32F405: its reset vector 0x08000009 is no "
         "Thumb address in the image"},
        {LAST_BANK LAST_BYTE END,
         "a.hex: it has no vector table at 0x08000000; an image that is linked to follow a boot "
         "loader needs that loader in the same file"},
        {":080000000000013009000008B6" LAST_BANK LAST_BYTE END,
         "a.hex: not a flash image for the STM32F405: its stack pointer 0x30010000 is not in the "
         "RAM"},
        {":080000000000011008000008D7" LAST_BANK LAST_BYTE END,
         "a.hex: not a flash image for the STM32F405: its reset vector 0x08000008 is no Thumb "
         "address in the image"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_ptr_null(parse(cases[i][0]));
        ck_assert_str_eq(problem.text, cases[i][1]);
    }
}
END_TEST

static struct flash_image *parse_binary(size_t length, uint8_t filling)
{
    static uint8_t bytes[CHIP_FLASH_BYTES + 1] = {0, 0, 1, 0x10, 9, 0, 0, 8};
    memset(bytes + 8, filling, sizeof bytes - 8);
    return flash_image_parse("a.bin", bytes, length, &problem);
}

START_TEST(only_a_file_that_ends_before_the_checksum_gets_one)
{
    // The sums are from Python's zlib.crc32.
    static const struct {
        size_t length;
        const char *last_four;
    } cases[] = {
        {10, "\xAC\x22\x06\x83"},
        {FLASH_IMAGE_BYTES - 4, "\x46\xB0\xB8\x8E"},
        {FLASH_IMAGE_BYTES - 3, "\x55\xFF\xFF\xFF"},
        {CHIP_FLASH_BYTES, "\x55\x55\x55\x55"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct flash_image *image = parse_binary(cases[i].length, 0x55);
        ck_assert_msg(image != NULL, "%s", problem.text);
        ck_assert_mem_eq(image->bytes + FLASH_IMAGE_BYTES - 4, cases[i].last_four, 4);
        ck_assert_uint_eq(image->bytes[CHIP_FLASH_BYTES - 1], i == 3 ? 0x55 : 0xFF);
        flash_image_free(image);
    }
    ck_assert_ptr_null(parse_binary(CHIP_FLASH_BYTES + 1, 0));
    ck_assert_str_eq(problem.text, "a.bin: it has 1048577 bytes, and the flash holds only 1048576");
}
END_TEST

static uint32_t checksum_of(size_t length, uint8_t filling)
{
    struct flash_image *image = parse_binary(length, filling);
    uint32_t checksum = flash_image_checksum(image);
    flash_image_free(image);
    return checksum;
}

START_TEST(an_image_is_known_by_all_its_contents_but_not_by_its_padding)
{
    ck_assert_uint_eq(checksum_of(FLASH_IMAGE_BYTES, 0x55), 0x46B0B88E);
    ck_assert_uint_ne(checksum_of(FLASH_IMAGE_BYTES + 1, 0x55), 0x46B0B88E);
    ck_assert_uint_eq(checksum_of(10, 0xFF), checksum_of(CHIP_FLASH_BYTES, 0xFF));
}
END_TEST

TEST_MAIN(hex_files_are_read_in_each_usual_form, each_mistake_is_named,
          only_a_file_that_ends_before_the_checksum_gets_one,
          an_image_is_known_by_all_its_contents_but_not_by_its_padding)
