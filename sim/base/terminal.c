#include "terminal.h"

#include <unistd.h> // MinGW has isatty() there too

bool terminal_shows(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}
