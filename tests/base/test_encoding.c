#include "allocation.h"
#include "encoding.h"
#include "suite.h"

#include <string.h>

START_TEST(each_byte_that_is_not_utf_8_is_mended)
{
    static const char *const cases[][2] = {
        {"Réti ♞ \xF4\x8F\xBF\xBF", "Réti ♞ \xF4\x8F\xBF\xBF"},
        {"R\xE9ti", "R?ti"},
        {"\xC0\x80 \xE0\x9F\xBF", "?? ???"}, // overlong
        {"\xED\xA0\x80", "???"},             // a surrogate
        {"\xF4\x90\x80\x80", "????"},        // beyond U+10FFFF
        {"é\xE2\x99", "é??"},                // cut short
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text_buffer text = {0};
        text_append(&text, cases[i][0]);
        ck_assert_uint_eq(encoding_valid_length(text.bytes, text.length),
                          strcspn(cases[i][1], "?"));
        encoding_mend(text.bytes, text.length);
        ck_assert_str_eq(text.bytes, cases[i][1]);
        text_free(&text);
    }
}
END_TEST

TEST_MAIN(each_byte_that_is_not_utf_8_is_mended)
