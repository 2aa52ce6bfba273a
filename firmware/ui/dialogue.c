#include "dialogue.h"

enum key dialogue_answer(struct console *console, const struct dialogue *dialogue)
{
    struct screen screen;
    dialogue_box_draw(&screen, dialogue);
    struct line name = dialogue_box_name(dialogue);
    console_show(console, &screen, SCREEN_DIALOGUE, name.text);
    console_light(console, BACKLIGHT_SHORT_MS);
    return console_wait_key(console, dialogue->keys);
}

void dialogue_tell(struct console *console, const char *first, const char *second)
{
    dialogue_answer(console, &(struct dialogue){"INFO", first, second, KEYS(EN)});
}

void dialogue_notify(struct console *console, enum signal signal, const char *first,
                     const char *second)
{
    console_interrupt(console, signal);
    dialogue_tell(console, first, second);
}

bool dialogue_ask(struct console *console, const char *first, const char *second)
{
    struct dialogue question = {"SELECT", first, second, KEYS(EN) | KEYS(CL)};
    return dialogue_answer(console, &question) == KEY_EN;
}
