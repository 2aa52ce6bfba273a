// What the chip offers debugging tools: snapshots and probes.
#include "probe.h"
#include "suite.h"

#include "chip_snapshot.h"
#include "text_buffer.h"

START_TEST(a_run_goes_on_from_a_snapshot_as_it_first_did)
{
    probe_start();
    poke(0x20000100, 7);
    poke(0xE000E014, 999);
    poke(0xE000E010, 7);
    uint32_t checksum = peek(0x0805FFFC);
    struct chip_snapshot *first = chip_snapshot_take(&chip->processor, NULL);
    struct chip_snapshot *second = chip_snapshot_take(&chip->processor, first);
    ck_assert_uint_lt(chip_snapshot_bytes(second), 20000);
    chip_snapshot_free(first);
    probe_pass(10 * MILLISECOND);
    uint32_t count = peek(0xE000E018);
    uint32_t interrupts = probe_interrupts();
    int64_t end = board.now;
    probe_apply((struct board_input){.kind = INPUT_FAULT, .fault = {.kind = FAULT_ROM}});
    probe_apply((struct board_input){.kind = INPUT_POWER, .source = POWER_BATTERY});

    for (int chips = 0; chips < 2; chips++) {
        chip_snapshot_restore(&chip->processor, second);
        probe_pass(10 * MILLISECOND);
        ck_assert_uint_eq(peek(0xE000E018), count);
        ck_assert_uint_eq(probe_interrupts(), interrupts);
        ck_assert_int_eq(board.now, end);
        ck_assert_uint_eq(peek(0x20000100), 7);
        ck_assert_uint_eq(peek(0x0805FFFC), checksum);
        probe_stop();
        probe_start();
    }
    chip_snapshot_free(second);
    probe_stop();
}
END_TEST

static void note_pins(void *context, struct chip_pin_levels levels)
{
    text_append_char(context, (char)('0' + (levels.ports[0] >> 1 & 3)));
}

static void note_byte(void *context, uint8_t byte)
{
    text_append_char(context, (char)byte);
}

START_TEST(probes_see_pins_and_the_trace_port)
{
    struct text_buffer seen = {0};
    probe_start();
    chip_set_probes(&chip->processor,
                    (struct chip_probes){&seen, .pins_changed = note_pins, .itm_byte = note_byte});
    poke(0x40023830, 1);
    poke(0x4002000C, 0x64000004); // the light key's pull-up
    poke(0x40020000, 0xA8000010); // the backlight
    poke(0x40020014, 4);
    probe_apply((struct board_input){.kind = INPUT_PRESS, .key = PAD_LIGHT});
    ck_assert(peek(0xE0000000) && peek(0xE0000E00) && peek(0xE0000E80));
    poke_sized(0xE0000000, 1, 'a');
    poke(0xE0000004, 'x');
    poke(0xE0000000, 0x65646362);
    ck_assert_str_eq(text_string(&seen), "0132abcde");
    text_free(&seen);
    probe_stop();
}
END_TEST

TEST_MAIN(a_run_goes_on_from_a_snapshot_as_it_first_did, probes_see_pins_and_the_trace_port)
