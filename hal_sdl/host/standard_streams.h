// Standard input, output and error, below the level of stdio.
#pragma once

// Call it before any file is opened, which could otherwise take the place of a closed stream and
// get what is meant for that. Using a stream that was closed still fails. On Windows this also
// connects the streams to the terminal that the program was started from.
void standard_streams_reserve(void);

// For a program that ends with a failure. If standard error leads nowhere, as after a double click
// on Windows, this shows what was written there in a message box.
void standard_streams_show_unseen_errors(void);

// Calls the function, and drops what it writes to standard error.
void standard_streams_call_quietly(void (*function)(void *context), void *context);
