// One game between two engines, refereed by the rules.
#pragma once

#include "played_game.h"
#include "uci_client.h"

// With `adjudicates`, it ends early once both engines have long agreed that it is won or drawn.
enum played_result match_play_game(struct uci_client *white, struct uci_client *black,
                                   const struct position *opening, bool adjudicates);
