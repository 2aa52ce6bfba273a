#include "device_state.h"

#include <string.h>

void device_read_state(const struct device *device, struct device_state *state)
{
    const struct board *board = device_board(device);
    *state = (struct device_state){
        .time = board->now,
        .red = board->outputs.red,
        .green = board->outputs.green,
        .backlight = board->outputs.backlight,
        .buzzer = board->outputs.buzzer,
        .display = board->frame.on,
        .powered = board->powered,
        .idle = device_is_idle(device),
        .mhz = board->mhz,
        .contrast = board->contrast,
        .cell_microvolts = supply_cell_microvolts(&board->supply, board->now),
    };
    for (int row = 0; row < LCD_ROWS; row++) {
        lcd_frame_row_text(&board->frame, row, state->lcd[row]);
    }
    memcpy(state->fen, situation_of(device)->fen, sizeof state->fen);
}
