// The bytes are lines of UCI. Each is followed by `stop`, so that no search runs for long.

#include "allocation.h"
#include "fuzz_target.h"
#include "uci_session.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *output = NULL;
    size_t output_size = 0;
    FILE *out = open_memstream(&output, &output_size);
    struct problem problem;
    struct uci_session *session = uci_session_create(out, &problem);

    // The device's small table, since clearing a large one would take all the time.
    char device[] = "setoption name DeviceMHz value 168";
    uci_session_handle(session, device);

    char *text = allocate_zeroed(size + 1, 1);
    memcpy(text, data, size);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest);
         line != NULL && uci_session_handle(session, line); line = strtok_r(NULL, "\n", &rest)) {
        char stop[] = "stop";
        uci_session_handle(session, stop);
    }
    uci_session_destroy(session);
    fclose(out);
    free(text);
    free(output);
    return 0;
}
