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
        {"", "a.hex: not a CT800 flash image: it has 0 bytes instead of 393216"},
        {"\177ELF", "a.hex: this is an ELF file; a flash image is a .bin or .hex file"},
        {FIRST_BANK "\n" VECTORS "\n", "a.hex:3: the file is cut short: it has no end record"},
        {FIRST_BANK "\r\n:0800000000",
         "a.hex:2: the record does not have the length that it states"},
        {":00000001FE", "a.hex:1: the record's checksum is wrong"},
        {FIRST_BANK "\nS1", "a.hex:2: a record must start with a colon"},
        {":00000006FA", "a.hex:1: the record's type is unknown"},
        {":00000004FC", "a.hex:1: an address record must hold two bytes"},
        {LAST_BANK "\n:02FFFF00000000", "a.hex:2: the record's address is outside the image"},
        {JOINED("\n") "\n" VECTORS, "a.hex:6: there is more after the end record"},
        {VECTORS END, "a.hex: not a CT800 flash image: it has 8 bytes instead of 393216"},
        {LAST_BANK LAST_BYTE END, "a.hex: not a flash image for the STM32F405: its stack pointer "
                                  "0xFFFFFFFF is not in the RAM"},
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

TEST_MAIN(hex_files_are_read_in_each_usual_form, each_mistake_is_named)
