// What is written as text must read back as the very same thing, or recordings would drift.

#include "base64.h"
#include "duration.h"
#include "json_writer.h"
#include "row_pattern.h"
#include "script.h"
#include "seeded.h"
#include "suite.h"

#include <string.h>

START_TEST(durations_are_read_exactly)
{
    static const struct {
        const char *text;
        int64_t duration;
    } cases[] = {
        {"0s", 0},
        {"5s", 5 * SECOND},
        {" 1.5 MIN ", 90 * SECOND},
        {".25h", 15 * MINUTE},
        {"0.001us", 1},
        {"8d", 8 * DAY},
        {"86400.000000001s", DAY + 1},
        {"3650d", DURATION_LIMIT},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t duration;
        struct problem problem;
        ck_assert_msg(duration_parse(cases[i].text, &duration, &problem), "%s", cases[i].text);
        ck_assert_int_eq(duration, cases[i].duration);
    }
}
END_TEST

START_TEST(bad_durations_are_refused)
{
    static const char *const cases[] = {
        "",
        "5",
        "s",
        "-1s",
        "1.s",
        "1,5s",
        "5m",
        "1e3ms",
        "1s 2ms",
        "3651d",
        "99999999999999999999d",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t duration;
        struct problem problem;
        ck_assert_msg(!duration_parse(cases[i], &duration, &problem), "%s", cases[i]);
    }
}
END_TEST

START_TEST(any_duration_survives_the_round_trip)
{
    static const int64_t grains[] = {1, MICROSECOND, MILLISECOND, SECOND, MINUTE, DAY};
    struct seeded random = seeded_stream(1, 0);
    for (int i = 0; i < 6000; i++) {
        int64_t written = (int64_t)(seeded_next(&random) % DURATION_LIMIT) >> i % 57;
        written -= written % grains[i % COUNT_OF(grains)];
        struct text_buffer text = {0};
        duration_append(&text, written);
        int64_t read;
        struct problem problem;
        ck_assert(duration_parse(text.bytes, &read, &problem));
        ck_assert_int_eq(read, written);
        text_free(&text);
    }
}
END_TEST

START_TEST(base64_gives_the_standards_examples)
{
    static const char *const codes[] = {"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE="};
    for (size_t length = 0; length < COUNT_OF(codes); length++) {
        struct text_buffer text = {0};
        base64_encode(&text, (const uint8_t *)"fooba", length);
        ck_assert_str_eq(text_string(&text), codes[length]);
        text_truncate(&text, 0);
        ck_assert(base64_decode(codes[length], &text));
        ck_assert_uint_eq(text.length, length);
        ck_assert_mem_eq(text_string(&text), "fooba", length);
        text_free(&text);
    }
}
END_TEST

START_TEST(rows_match_by_character)
{
    ck_assert(row_pattern_matches("new game", "new game    "));
    ck_assert(row_pattern_matches("new game         ", "new game "));
    ck_assert(row_pattern_matches("?-?:??", "┌-0:07"));
    ck_assert(row_pattern_matches("", "   "));
    ck_assert(!row_pattern_matches("new", "new game"));
    ck_assert(!row_pattern_matches(" new", "new "));
    ck_assert(!row_pattern_matches("┐", "┌"));
    ck_assert(!row_pattern_matches("ab?", "ab"));
}
END_TEST

static void read_back(const struct board_input *input, struct board_input *read)
{
    struct text_buffer json = {0};
    json_write_open(&json, NULL, '{');
    input_json_write(&json, input);
    text_append_char(&json, '}');
    struct script script = {0};
    struct problem problem;
    ck_assert_msg(script_parse_step(&script, "test", 1, json.bytes, json.length, &problem), "%s",
                  problem.text);
    ck_assert_uint_eq(script.files->steps->inputs.count, 1);
    *read = script.files->steps->inputs.inputs[0];
    ck_assert_int_eq(read->kind, input->kind);
    script_free(&script);
    text_free(&json);
}

START_TEST(supply_inputs_survive_the_round_trip)
{
    struct seeded random = seeded_stream(2, 0);
    for (int i = 0; i < 2000; i++) {
        struct board_input read;
        struct pack_model pack = {i % CELL_TYPE_COUNT,
                                  seeded_between(&random, 1, PACK_MAX_CAPACITY_MAH),
                                  seeded_between(&random, 0, PACK_FULL_PPM),
                                  seeded_between(&random, 0, PACK_MAX_CELL_MILLIOHMS)};
        read_back(&(struct board_input){INPUT_FIT_PACK, .pack = pack}, &read);
        ck_assert(memcmp(&read.pack, &pack, sizeof pack) == 0);

        struct forced_volts volts = {seeded_between(&random, 0, 25000000), i % 3 * (SECOND + i),
                                     i % 2 * (HOUR + i)};
        read_back(&(struct board_input){INPUT_CELL_VOLTS, .volts = volts}, &read);
        ck_assert_int_eq(read.volts.cell_microvolts, volts.cell_microvolts);
        ck_assert_int_eq(read.volts.over, volts.over);
        ck_assert_int_eq(read.volts.lasting, volts.lasting);

        int32_t millivolts = seeded_between(&random, 0, SUPPLY_MAX_MILLIVOLTS);
        enum input_kind kind = i % 2 ? INPUT_USB_VOLTS : INPUT_NOISE;
        read_back(&(struct board_input){kind, .millivolts = millivolts}, &read);
        ck_assert_int_eq(read.millivolts, millivolts);
    }
}
END_TEST

START_TEST(other_inputs_survive_the_round_trip)
{
    struct board_input read;
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        read_back(&(struct board_input){key % 2 ? INPUT_PRESS : INPUT_RELEASE, .key = key}, &read);
        ck_assert_int_eq(read.key, key);
    }
    for (enum fault kind = 0; kind < FAULT_COUNT; kind++) {
        struct fault_input fault = {.kind = kind};
        if (kind == FAULT_BACKUP_BIT) {
            fault = (struct fault_input){kind, BACKUP_RAM_BYTES - 1, 7};
        }
        read_back(
            &(struct board_input){kind == FAULT_FUSE ? INPUT_REPAIR : INPUT_FAULT, .fault = fault},
            &read);
        ck_assert(memcmp(&read.fault, &fault, sizeof fault) == 0);
    }
    read_back(&(struct board_input){INPUT_POWER, .source = POWER_USB}, &read);
    ck_assert_int_eq(read.source, POWER_USB);
    read_back(&(struct board_input){INPUT_CUT_POWER, .count = UINT32_MAX}, &read);
    ck_assert_uint_eq(read.count, UINT32_MAX);
    read_back(&(struct board_input){INPUT_REVERSED_CELLS, .count = 2}, &read);
    ck_assert_uint_eq(read.count, 2);
}
END_TEST

TEST_MAIN(durations_are_read_exactly, bad_durations_are_refused,
          any_duration_survives_the_round_trip, base64_gives_the_standards_examples,
          rows_match_by_character, supply_inputs_survive_the_round_trip,
          other_inputs_survive_the_round_trip)
