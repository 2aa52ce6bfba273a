// Standard input, output and error, below the level of stdio.
#pragma once

// Call it before any file is opened, which could otherwise take the place of a closed stream and
// get what is meant for that. Using a stream that was closed still fails.
void standard_streams_reserve(void);

// Calls the function, and drops what it writes to standard error.
void standard_streams_call_quietly(void (*function)(void *context), void *context);
