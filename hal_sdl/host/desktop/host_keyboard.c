#include "host_keyboard.h"

#include "allocation.h"

static bool is_latin_or_special(SDL_Keycode symbol)
{
    return (symbol > 0 && symbol < 0x80) || (symbol & SDLK_SCANCODE_MASK) != 0;
}

SDL_Keycode host_keyboard_symbol(const SDL_Keysym *key)
{
    int place = (int)key->scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return SDLK_1 + place - SDL_SCANCODE_1;
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) {
        return SDLK_1 + place - SDL_SCANCODE_KP_1;
    }
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && !is_latin_or_special(key->sym)) {
        return SDLK_a + place - SDL_SCANCODE_A;
    }
    return key->sym == SDLK_KP_ENTER ? SDLK_RETURN : key->sym;
}

bool host_keyboard_pad_key(const SDL_Keysym *key, enum pad_key *pad_key)
{
    static const struct {
        SDL_Keycode symbol;
        enum pad_key key;
    } bindings[] = {
        {SDLK_RETURN, PAD_EN}, {SDLK_BACKSPACE, PAD_CL}, {SDLK_ESCAPE, PAD_CL},
        {SDLK_LEFT, PAD_LEFT}, {SDLK_RIGHT, PAD_RIGHT},  {SDLK_SPACE, PAD_GO},
        {SDLK_m, PAD_MENU},    {SDLK_i, PAD_INFO},       {SDLK_p, PAD_POS},
        {SDLK_l, PAD_LIGHT},
    };
    if ((key->mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) {
        return false;
    }
    SDL_Keycode symbol = host_keyboard_symbol(key);
    if ((symbol >= SDLK_a && symbol <= SDLK_h) || (symbol >= SDLK_1 && symbol <= SDLK_8)) {
        *pad_key = (enum pad_key)(PAD_A1 + symbol - (symbol >= SDLK_a ? SDLK_a : SDLK_1));
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].symbol == symbol) {
            *pad_key = bindings[i].key;
            return true;
        }
    }
    return false;
}
