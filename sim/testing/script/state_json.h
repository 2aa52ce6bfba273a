// The state line, and its members one by one.
#pragma once

#include "device_state.h"
#include "text_buffer.h"

// In the order of the line.
enum state_member {
    STATE_LCD,
    STATE_RED,
    STATE_GREEN,
    STATE_BACKLIGHT,
    STATE_BUZZER,
    STATE_DISPLAY,
    STATE_POWERED,
    STATE_IDLE,
    STATE_MHZ,
    STATE_CONTRAST,
    STATE_CELL_VOLTS,
    STATE_FEN,
    STATE_MEMBER_COUNT
};

// Opens an object with `time_ms` in it. The caller closes it.
void state_json_open(struct text_buffer *json, int64_t time);

// The same with all the members.
void state_json_open_line(struct text_buffer *json, const struct device_state *state);

void state_json_write_member(struct text_buffer *json, const struct device_state *state,
                             enum state_member member);
void state_json_write_value(struct text_buffer *json, const struct device_state *state,
                            enum state_member member);

// Whether the member would be written differently.
bool state_member_differs(const struct device_state *a, const struct device_state *b,
                          enum state_member member);

// Any member but the two texts: a flag as 0 or 1, volts in millivolts.
uint32_t state_member_number(const struct device_state *state, enum state_member member);

// The two LEDs and the backlight, which a recording checks beside the screen.
bool state_member_is_lamp(enum state_member member);
