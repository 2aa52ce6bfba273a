#pragma once

#include "session.h"

// From the main menu until the user leaves, with the question about changed settings.
void menu_run(struct session *session);
