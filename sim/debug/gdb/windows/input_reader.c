#include "input_reader.h"

#include <string.h>
#include <windows.h>

// The chunk belongs to the thread while `is_filled` is not set.
static struct {
    HANDLE is_filled, is_emptied;
    char chunk[4096];
    DWORD length, taken; // a length of 0 is the end
} reader;

static DWORD WINAPI read_chunks(void *input)
{
    do {
        reader.taken = 0;
        if (!ReadFile(input, reader.chunk, sizeof reader.chunk, &reader.length, NULL)) {
            reader.length = 0;
        }
        SetEvent(reader.is_filled);
    } while (WaitForSingleObject(reader.is_emptied, INFINITE) == WAIT_OBJECT_0);
    return 0;
}

void input_reader_start(void)
{
    reader.is_filled = CreateEventW(NULL, TRUE, FALSE, NULL);
    reader.is_emptied = CreateEventW(NULL, FALSE, FALSE, NULL);
    CloseHandle(CreateThread(NULL, 0, read_chunks, GetStdHandle(STD_INPUT_HANDLE), 0, NULL));
}

enum connection_news input_reader_take(char *bytes, size_t *count, int milliseconds)
{
    if (WaitForSingleObject(reader.is_filled, (DWORD)milliseconds) != WAIT_OBJECT_0) {
        return CONNECTION_QUIET;
    }
    if (reader.length == 0) {
        return CONNECTION_LOST;
    }
    *count = min(*count, reader.length - reader.taken);
    memcpy(bytes, reader.chunk + reader.taken, *count);
    reader.taken += (DWORD)*count;
    if (reader.taken == reader.length) {
        ResetEvent(reader.is_filled);
        SetEvent(reader.is_emptied);
    }
    return CONNECTION_BYTES;
}
