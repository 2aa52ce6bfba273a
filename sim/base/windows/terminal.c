#include "terminal.h"

#include <io.h>
#include <windows.h>

// _isatty is true for NUL too.
bool terminal_shows(FILE *stream)
{
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the library's type for a handle
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}
