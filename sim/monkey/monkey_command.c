#include "monkey_command.h"

#include "exit_status.h"

#include <stdio.h>

int monkey_command(int argc, char **argv)
{
    (void)argc;
    fprintf(stderr, "ct800-sim: %s is not built yet\n", argv[0]);
    return STATUS_BROKEN;
}
