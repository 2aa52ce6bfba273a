// What the main loop hands the device to. Each returns when the position or the side to play may
// have changed. All need a game that has not ended.
#pragma once

#include "session.h"

void user_turn(struct session *session);
void computer_turn(struct session *session);

// What GO does in the two modes that have no computer side.
void analysis_turn(struct session *session);
void mate_search(struct session *session);
