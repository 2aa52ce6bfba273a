#include "state_json.h"

#include "json_writer.h"

#include <string.h>

static const char *const names[STATE_MEMBER_COUNT] = {
    "lcd",     "red",  "green", "backlight", "buzzer",     "display",
    "powered", "idle", "mhz",   "contrast",  "cell_volts", "fen",
};

uint32_t state_member_number(const struct device_state *state, enum state_member member)
{
    const uint32_t numbers[STATE_MEMBER_COUNT] = {
        [STATE_RED] = state->red,
        [STATE_GREEN] = state->green,
        [STATE_BACKLIGHT] = state->backlight,
        [STATE_BUZZER] = state->buzzer,
        [STATE_DISPLAY] = state->display,
        [STATE_POWERED] = state->powered,
        [STATE_IDLE] = state->idle,
        [STATE_MHZ] = state->mhz,
        [STATE_CONTRAST] = state->contrast,
        [STATE_CELL_VOLTS] = state->cell_microvolts > 0 ? (state->cell_microvolts + 500) / 1000 : 0,
    };
    return numbers[member];
}

bool state_member_is_lamp(enum state_member member)
{
    return member == STATE_RED || member == STATE_GREEN || member == STATE_BACKLIGHT;
}

bool state_member_differs(const struct device_state *a, const struct device_state *b,
                          enum state_member member)
{
    switch (member) {
    case STATE_LCD:
        return memcmp(a->lcd, b->lcd, sizeof a->lcd) != 0;
    case STATE_FEN:
        return strcmp(a->fen, b->fen) != 0;
    default:
        return state_member_number(a, member) != state_member_number(b, member);
    }
}

void state_json_write_value(struct text_buffer *json, const struct device_state *state,
                            enum state_member member)
{
    switch (member) {
    case STATE_LCD:
        json_write_open(json, NULL, '[');
        for (int row = 0; row < LCD_ROWS; row++) {
            json_write_text(json, NULL, state->lcd[row]);
        }
        text_append_char(json, ']');
        break;
    case STATE_FEN:
        json_write_text(json, NULL, state->fen);
        break;
    case STATE_CELL_VOLTS:
        json_write_decimal(json, NULL, state_member_number(state, member), 3);
        break;
    case STATE_MHZ:
    case STATE_CONTRAST:
        json_write_whole(json, NULL, state_member_number(state, member));
        break;
    default:
        json_write_flag(json, NULL, state_member_number(state, member));
    }
}

void state_json_write_member(struct text_buffer *json, const struct device_state *state,
                             enum state_member member)
{
    json_write_name(json, names[member]);
    state_json_write_value(json, state, member);
}

void state_json_open(struct text_buffer *json, int64_t time)
{
    json_write_open(json, NULL, '{');
    json_write_whole(json, "time_ms", time / MILLISECOND);
}

void state_json_open_line(struct text_buffer *json, const struct device_state *state)
{
    state_json_open(json, state->time);
    for (enum state_member member = 0; member < STATE_MEMBER_COUNT; member++) {
        state_json_write_member(json, state, member);
    }
}
