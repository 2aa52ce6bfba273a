// ct800-sim.exe is marked as a window's program, so that a double click opens no console. Windows
// then gives it only the streams that were redirected, and the others are connected here.

#include "standard_streams.h"

#include "temporary_file.h"

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define NOWHERE "NUL"
#define LONGEST_MESSAGE 4000

enum {
    INPUT_DESCRIPTOR,
    OUTPUT_DESCRIPTOR,
    ERROR_DESCRIPTOR
};

static UINT former_code_page; // of the console, which outlasts this program
static HANDLE unseen_errors;  // NULL if standard error leads somewhere

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(former_code_page);
}

static bool is_connected(FILE *stream)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the library's type for a handle
    HANDLE handle = _fileno(stream) >= 0 ? (HANDLE)_get_osfhandle(_fileno(stream)) : NULL;
    return (intptr_t)handle > 0 && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

// freopen would be the way, but Wine's refuses a stream that never had a file.
static void lead_stream(FILE *stream, int descriptor, int opened)
{
    if (opened >= 0 && _dup2(opened, descriptor) == 0) {
        stream->_file = descriptor;
    }
}

static void connect_stream(FILE *stream, int descriptor, const char *device)
{
    if (!is_connected(stream)) {
        lead_stream(stream, descriptor, _open(device, _O_RDWR | _O_TEXT));
    }
    // Files and pipes get the same bytes as on any system. A console needs text mode for Ctrl+Z.
    if (descriptor != INPUT_DESCRIPTOR || !_isatty(_fileno(stream))) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

static void keep_errors(void)
{
    unseen_errors = temporary_file_create();
    if (unseen_errors != NULL) {
        lead_stream(stderr, ERROR_DESCRIPTOR, _open_osfhandle((intptr_t)unseen_errors, _O_BINARY));
    }
}

void standard_streams_reserve(void)
{
    AttachConsole(ATTACH_PARENT_PROCESS);
    former_code_page = GetConsoleOutputCP();
    bool has_console = former_code_page != 0;
    bool errors_are_seen = has_console || is_connected(stderr);
    if (has_console && former_code_page != CP_UTF8) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_console);
    }
    connect_stream(stdin, INPUT_DESCRIPTOR, has_console ? "CONIN$" : NOWHERE);
    connect_stream(stdout, OUTPUT_DESCRIPTOR, has_console ? "CONOUT$" : NOWHERE);
    connect_stream(stderr, ERROR_DESCRIPTOR, has_console ? "CONOUT$" : NOWHERE);
    if (!errors_are_seen) {
        keep_errors();
    }
    setvbuf(stderr, NULL, _IONBF, 0); // this library buffers it unless it is a console
}

void standard_streams_show_unseen_errors(void)
{
    char message[LONGEST_MESSAGE + 1] = "";
    DWORD count = 0;
    if (unseen_errors != NULL && SetFilePointer(unseen_errors, 0, NULL, FILE_BEGIN) == 0 &&
        ReadFile(unseen_errors, message, LONGEST_MESSAGE, &count, NULL) && count > 0) {
        MessageBoxA(NULL, message, "CT800", MB_ICONERROR);
    }
}

// No library here writes to standard error.
void standard_streams_call_quietly(void (*function)(void *context), void *context)
{
    function(context);
}
