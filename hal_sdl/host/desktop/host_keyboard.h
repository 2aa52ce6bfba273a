// The host's keyboard, on any layout.
#pragma once

#include "board_input.h"

#include <SDL_keyboard.h>
#include <stdbool.h>

// What the key stands for. Latin letters go by what is printed on the key, other alphabets by the
// key's place on a US keyboard. The top row and the number pad give digits, with or without Shift.
SDL_Keycode host_keyboard_symbol(const SDL_Keysym *key);

// The device's key for it, unless Ctrl, Alt or the system key is held.
bool host_keyboard_pad_key(const SDL_Keysym *key, enum pad_key *pad_key);
