// Standard input with a time limit. Windows cannot wait for a pipe, so a thread does the reading.
#pragma once

#include "connection.h"

// From now on, standard input is only for the call below.
void input_reader_start(void);

// As connection_receive.
enum connection_news input_reader_take(char *bytes, size_t *count, int milliseconds);
