#include "window_internal.h"

#define ICON_SIZE 128

// The picture of assets/ct800-sim.svg: a rook on the display.
void window_set_icon(struct window *window)
{
    static const uint8_t rook[DOT_ROWS] = {0x15, 0x1F, 0x0E, 0x0E, 0x0E, 0x1F, 0x1F, 0x00};
    struct canvas *canvas = window->view.gui.canvas;
    struct box icon = {0, 0, 64, 64};
    canvas_begin(canvas, ICON_SIZE, ICON_SIZE, ICON_SIZE / icon.w);
    canvas_fill(canvas, icon, 0, 0x63402AFF);
    canvas_fill(canvas, box_inset(icon, 6), 7, 0x1A1B1EFF);
    canvas_fill(canvas, box_inset(icon, 8), 5, 0xC3DC68FF);
    canvas_dots(canvas, (struct point){32, 35}, 5, rook, 0x14240CFF, COLOUR_NONE);
    canvas_finish(canvas);
    host_window_set_icon(window->host, canvas_picture(canvas));
}
