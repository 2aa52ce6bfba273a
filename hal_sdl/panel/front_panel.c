#include "front_panel.h"

#include "allocation.h"
#include "canvas_text.h"
#include "lcd_glass.h"
#include "woodwork.h"

#define MARGIN ((FRONT_PANEL_WIDTH - LCD_GLASS_WIDTH) / 2 + 4)
#define KEYPAD_WIDTH (FRONT_PANEL_WIDTH - 2 * MARGIN)
#define KEYPAD_TOP 266.0F
#define KEYPAD_COLUMNS 4
#define KEY_HEIGHT 54.0F
#define KEY_GAP 12.0F
#define KEY_TRAVEL 3.0F
#define BOTTOM_ROW 552.0F
#define SWITCH_STEP 46.0F

#define PRINT_DARK 0x2D2C2AFFU
#define PRINT_SOFT 0x6B665CFFU

struct key_look {
    uint32_t top, bottom, side, print;
};

static const struct key_look graphite = {0x45484DFF, 0x303236FF, 0x17181AFF, 0xF4F0E6FF};
static const struct key_look ivory = {0xFCFAF4FF, 0xE9E4D7FF, 0xA8A190FF, PRINT_DARK};
static const struct key_look amber = {0xF2AE45FF, 0xDE9125FF, 0x95590FFF, 0x2E1E06FF};
static const struct key_look moss = {0x5A8F62FF, 0x43744CFF, 0x25452BFF, 0xF8F6EEFF};

static const struct key_look *key_look(enum pad_key key)
{
    if (key == PAD_GO || key == PAD_EN) {
        return key == PAD_GO ? &amber : &moss;
    }
    return key <= PAD_H8 ? &graphite : &ivory;
}

struct box front_panel_key(enum pad_key key)
{
    if (key == PAD_LIGHT) {
        struct box row = {MARGIN, BOTTOM_ROW, KEYPAD_WIDTH, 40};
        return box_column(row, KEYPAD_COLUMNS - 1, KEYPAD_COLUMNS, KEY_GAP);
    }
    int row_index = (int)key / KEYPAD_COLUMNS;
    float y = KEYPAD_TOP + (float)row_index * (KEY_HEIGHT + KEY_GAP);
    struct box row = {MARGIN, y, KEYPAD_WIDTH, KEY_HEIGHT};
    return box_column(row, (int)key % KEYPAD_COLUMNS, KEYPAD_COLUMNS, KEY_GAP);
}

struct box front_panel_switch(enum power_source position)
{
    static const float places[] = {[POWER_USB] = 0, [POWER_OFF] = 1, [POWER_BATTERY] = 2};
    return (struct box){MARGIN + places[position] * SWITCH_STEP, BOTTOM_ROW - 2, SWITCH_STEP, 46};
}

static void draw_key_print(struct canvas *canvas, struct box cap, enum pad_key key, uint32_t colour)
{
    if (key == PAD_LEFT || key == PAD_RIGHT) {
        struct point centre = box_centre(cap);
        float tip = key == PAD_LEFT ? -8.0F : 8.0F;
        canvas_triangle(canvas, (struct point){centre.x + tip, centre.y},
                        (struct point){centre.x - tip * 0.75F, centre.y - 8},
                        (struct point){centre.x - tip * 0.75F, centre.y + 8}, colour);
        return;
    }
    struct text_style word = {key == PAD_LIGHT ? 12 : 15, colour, ALIGN_CENTRE, CUT_BOLD, 0.6F};
    struct text_style square = {21, colour, ALIGN_CENTRE, CUT_REGULAR, 3};
    canvas_text(canvas, cap, key <= PAD_H8 ? square : word, pad_key_names[key]);
}

static void draw_key(struct canvas *canvas, enum pad_key key, bool down)
{
    const struct key_look *look = key_look(key);
    struct box place = front_panel_key(key);
    struct box cap = {place.x, place.y + (down ? KEY_TRAVEL : 0), place.w, place.h - KEY_TRAVEL};
    canvas_gradient(canvas, box_inset(place, -2), 11, 0x00000024, 0x00000010);
    if (!down) {
        canvas_blur(canvas, box_moved(place, 0, 3), 6, 8, 0x2A200F58);
        canvas_fill(canvas, place, 9, look->side);
    }
    float shade = down ? 0.3F : 0;
    canvas_gradient(canvas, cap, 9, colour_mix(look->top, look->side, 1.5F * shade),
                    colour_mix(look->bottom, look->side, shade));
    canvas_outline(canvas, cap, 9, 1, down ? 0x00000040 : 0xFFFFFF50, 0xFFFFFF08);
    draw_key_print(canvas, cap, key, look->print);
}

static void draw_promotion_legend(struct canvas *canvas)
{
    static const char *const pieces[] = {"♛ queen", "♜ rook", "♝ bishop", "♞ knight"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        struct box key = front_panel_key((enum pad_key)(PAD_A1 + i));
        canvas_text(canvas, (struct box){key.x, key.y - 24, key.w, 18},
                    (struct text_style){12.5F, PRINT_SOFT, ALIGN_CENTRE, CUT_REGULAR, 0},
                    pieces[i]);
    }
}

static void draw_led(struct canvas *canvas, float x, const char *name, uint32_t colour, bool on)
{
    struct point centre = {x, 41};
    struct box lens = box_around(centre, 12, 12);
    canvas_gradient(canvas, box_inset(lens, -2), 8, 0x6F6A5EFF, 0xFFFFFFFF);
    if (on) {
        canvas_blur(canvas, box_inset(lens, -4), 10, 16, colour_faded(colour, 0.65F));
    }
    canvas_gradient(canvas, lens, 6,
                    colour_mix(colour, on ? COLOUR_WHITE : 0x1A1A1AFF, on ? 0.5F : 0.8F),
                    colour_mix(colour, 0x1A1A1AFF, on ? 0 : 0.62F));
    canvas_disc(canvas, (struct point){x - 1.8F, centre.y - 2.2F}, 1.6F,
                on ? 0xFFFFFFE0 : 0xFFFFFF60);
    canvas_text(canvas, (struct box){x - 22, 54, 44, 14},
                (struct text_style){11.5F, PRINT_SOFT, ALIGN_CENTRE, CUT_REGULAR, 0}, name);
}

static void draw_switch(struct canvas *canvas, enum power_source source)
{
    static const char *const names[] = {
        [POWER_USB] = "USB", [POWER_OFF] = "off", [POWER_BATTERY] = "battery"};
    struct box slot = {MARGIN + 4, BOTTOM_ROW + 2, 3 * SWITCH_STEP - 8, 20};
    canvas_fill(canvas, box_moved(slot, 0, 1), 10, 0xFFFFFFB0);
    canvas_gradient(canvas, slot, 10, 0x151618FF, 0x3A3C40FF);
    for (enum power_source position = 0; position < POWER_SOURCE_COUNT; position++) {
        struct box place = front_panel_switch(position);
        uint32_t colour = position == source ? PRINT_DARK : PRINT_SOFT;
        canvas_text(canvas, box_cut_bottom(&place, 16),
                    (struct text_style){11.5F, colour, ALIGN_CENTRE, CUT_REGULAR, 0},
                    names[position]);
    }
    struct point centre = {box_centre(front_panel_switch(source)).x, box_centre(slot).y};
    canvas_gradient(canvas, box_around(centre, 34, 16), 8, 0xF6F5F1FF, 0xB4B2ABFF);
    for (int ridge = -1; ridge <= 1; ridge++) {
        canvas_fill(canvas, box_moved(box_around(centre, 1, 8), 4 * (float)ridge, 0), 0,
                    0x00000058);
    }
}

static void draw_buzzer_holes(struct canvas *canvas)
{
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 10; column++) {
            struct point hole = {207 + 9 * (float)column, BOTTOM_ROW + 6 + 9 * (float)row};
            canvas_disc(canvas, (struct point){hole.x, hole.y + 0.8F}, 2.1F, 0xFFFFFFC0);
            canvas_disc(canvas, hole, 2, 0x45413AFF);
        }
    }
}

static void draw_case(struct canvas *canvas)
{
    struct box whole = {0, 0, FRONT_PANEL_WIDTH, FRONT_PANEL_HEIGHT};
    struct box plate = box_inset(whole, 11);
    woodwork_draw(canvas, whole, 22);
    canvas_fill(canvas, box_inset(plate, -1), 13, 0x1E0F06B0);
    canvas_gradient(canvas, plate, 12, 0xEDE8DBFF, 0xD9D2C0FF);
    canvas_outline(canvas, plate, 12, 1, 0xFFFFFFC0, 0x00000020);
    canvas_text(canvas, (struct box){MARGIN, 28, 200, 26},
                (struct text_style){26, PRINT_DARK, ALIGN_LEFT, CUT_BOLD, 0.5F}, "CT800");
    canvas_text(canvas, (struct box){MARGIN + 1, 55, 200, 14},
                (struct text_style){9.5F, PRINT_SOFT, ALIGN_LEFT, CUT_REGULAR, 2.2F},
                "CHESS COMPUTER");
    canvas_fill(canvas, (struct box){MARGIN, BOTTOM_ROW - 17, KEYPAD_WIDTH, 1}, 0, 0x00000020);
    draw_buzzer_holes(canvas);
    draw_promotion_legend(canvas);
}

void front_panel_draw(struct canvas *canvas, const struct board *board)
{
    draw_case(canvas);
    draw_led(canvas, FRONT_PANEL_WIDTH - MARGIN - 62, "ok", 0x2BE052FF, board->outputs.green);
    draw_led(canvas, FRONT_PANEL_WIDTH - MARGIN - 16, "error", 0xFF3324FF, board->outputs.red);
    lcd_glass_draw(canvas, (struct point){FRONT_PANEL_WIDTH / 2, 156}, board);
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        draw_key(canvas, key, (board->keys >> key & 1) != 0);
    }
    draw_switch(canvas, board->supply.source);
}

uint8_t *front_panel_encode_png(const struct board *board, size_t *size)
{
    const float zoom = 2;
    const float margin = 24;
    struct canvas *canvas = canvas_create();
    if (canvas == NULL) {
        return NULL;
    }
    struct box whole = {0, 0, FRONT_PANEL_WIDTH + 2 * margin, FRONT_PANEL_HEIGHT + 2 * margin};
    canvas_begin(canvas, (int)(whole.w * zoom), (int)(whole.h * zoom), zoom);
    canvas_fill(canvas, whole, 0, COLOUR_TABLE);
    canvas_enter(canvas, (struct point){margin, margin}, 1);
    front_panel_draw(canvas, board);
    canvas_finish(canvas);
    uint8_t *png = canvas_encode_png(canvas, size);
    canvas_destroy(canvas);
    return png;
}
