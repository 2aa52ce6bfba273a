#include "terminal.h"

#include <unistd.h>

bool terminal_shows(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}
