#include "row_list.h"

#include "allocation.h"

static void move_mark(struct gui *gui, size_t count, float height, struct row_list_place *place)
{
    const int64_t page = (int64_t)(height / ROW_LIST_ROW) - 1;
    const struct {
        enum gui_key key;
        int64_t rows;
    } moves[] = {
        {GUI_UP, -1},          {GUI_DOWN, 1},          {GUI_PAGE_UP, -page},
        {GUI_PAGE_DOWN, page}, {GUI_HOME, -INT32_MAX}, {GUI_END, INT32_MAX},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        if (gui_take_key(gui, moves[i].key)) {
            int64_t wanted = (int64_t)place->marked + moves[i].rows;
            wanted = wanted < (int64_t)count ? wanted : (int64_t)count - 1;
            place->marked = wanted > 0 ? (size_t)wanted : 0;
            float top = ROW_LIST_ROW * (float)place->marked;
            place->offset = clamped(place->offset, top + ROW_LIST_ROW - height, top);
        }
    }
}

static void draw_face(struct gui *gui, struct box row, bool is_marked)
{
    float lift = gui_is_over(gui, row) ? 0.08F : 0;
    canvas_fill(gui->canvas, row, CONTROL_RADIUS,
                is_marked ? colour_faded(COLOUR_ACCENT, 0.14F + lift)
                          : colour_faded(0xDCEBFFFF, lift));
    if (is_marked) {
        gui_describe(gui, row, "marked", "");
    }
}

size_t row_list_draw(struct gui *gui, struct box box, const struct row_list *list,
                     struct row_list_place *place)
{
    struct box well = widget_well(gui, box);
    bool takes_keys = gui_add_stop(gui, box) || list->takes_keys;
    if (list->count == 0) {
        canvas_text(gui->canvas, well, style_small(COLOUR_MUTED, ALIGN_CENTRE), list->if_empty);
        return ROW_LIST_NONE;
    }
    place->marked = place->marked < list->count ? place->marked : list->count - 1;
    size_t picked = ROW_LIST_NONE;
    if (takes_keys) {
        move_mark(gui, list->count, well.h, place);
        picked = gui_take_key(gui, GUI_ENTER) ? place->marked : picked;
    }
    struct canvas_view former;
    float height = ROW_LIST_ROW * (float)list->count;
    struct box row = widget_scroll(gui, well, height, &place->offset, &former);
    // Far down a long list, a float is too coarse to give each row its own place.
    size_t index = (size_t)(place->offset / ROW_LIST_ROW);
    row.y = well.y - (float)((double)place->offset - (double)index * (double)ROW_LIST_ROW);
    for (row.h = ROW_LIST_ROW; index < list->count && row.y < well.y + well.h; index++) {
        draw_face(gui, row, takes_keys && index == place->marked);
        list->draw_row(list->context, gui, box_around(box_centre(row), row.w - 2 * GAP, row.h),
                       index);
        if (gui_was_clicked(gui, row)) {
            picked = place->marked = index;
        }
        row.y += ROW_LIST_ROW;
    }
    canvas_restore(gui->canvas, former);
    return picked;
}
