// Dialogues that wait for their answer.
#pragma once

#include "console.h"
#include "dialogue_box.h"

// Returns one of the dialogue's keys.
enum key dialogue_answer(struct console *console, const struct dialogue *dialogue);

// INFO, closed by EN.
void dialogue_tell(struct console *console, const char *first, const char *second);

// The same for news that the user did not ask for, with a signal to draw their eye.
void dialogue_notify(struct console *console, enum signal signal, const char *first,
                     const char *second);

// SELECT. True for EN, false for CL.
bool dialogue_ask(struct console *console, const char *first, const char *second);
