// A shell command with pipes to its standard input and from its standard output.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct child_process {
    intptr_t id;
    FILE *to, *from; // writing to a child that has gone just fails
};

// Not to be called while other threads start children, which would inherit its pipes.
bool child_process_start(struct child_process *child, const char *command);

// Closes its input, and waits for it to end.
void child_process_finish(struct child_process *child);
