// Whether a person is watching, so that progress is worth showing.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// False if the stream goes to a file or a pipe.
bool terminal_shows(FILE *stream);
