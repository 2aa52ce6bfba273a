#include "standard_streams.h"

#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

#define NOWHERE "/dev/null"

void standard_streams_reserve(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            // It gets the lowest free descriptor, which is this one, in the useless direction.
            open(NOWHERE, stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

// A desktop keeps them in its log.
void standard_streams_show_unseen_errors(void)
{
}

void standard_streams_call_quietly(void (*function)(void *context), void *context)
{
    int standard_error = dup(STDERR_FILENO);
    int nowhere = open(NOWHERE, O_WRONLY);
    bool silenced = standard_error >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    function(context);
    if (silenced) {
        dup2(standard_error, STDERR_FILENO);
    }
    close(standard_error);
    close(nowhere);
}
