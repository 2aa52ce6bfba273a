// What the menu's items do. menu.c has the tree that leads to them.
#pragma once

#include "session.h"

// One stay in the menu. A choice acts on the game at once; whether it is also stored is asked
// at the end, and only for the settings in which these two differ.
struct menu_visit {
    struct session *session;
    struct settings before;
    struct settings chosen;
};

enum menu_outcome {
    MENU_STAY,
    MENU_LEAVE
};

// In menu_option.c.
enum menu_outcome menu_option_page(struct menu_visit *visit, enum setting setting);
enum menu_outcome menu_details_page(struct menu_visit *visit);
void menu_offer_to_store(struct menu_visit *visit);

// In menu_actions.c.
enum menu_outcome menu_new_game(struct menu_visit *visit);
enum menu_outcome menu_load(struct menu_visit *visit);
enum menu_outcome menu_save(struct menu_visit *visit);
enum menu_outcome menu_erase(struct menu_visit *visit);
enum menu_outcome menu_reset(struct menu_visit *visit);
enum menu_outcome menu_view_position(struct menu_visit *visit);
enum menu_outcome menu_enter_position(struct menu_visit *visit);
enum menu_outcome menu_view_notation(struct menu_visit *visit);
enum menu_outcome menu_credits(struct menu_visit *visit);
