#include "program.h"

#include "crash_guard.h"
#include "exit_status.h"
#include "standard_streams.h"

#include <stdio.h>

int program_run(int (*run)(int argc, char **argv), int argc, char **argv)
{
    standard_streams_reserve();
    crash_guard_install();
    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("ct800-sim: cannot write to standard output\n", stderr);
        status = STATUS_BROKEN;
    }
    if (status != STATUS_PASSED) {
        standard_streams_show_unseen_errors();
    }
    return status;
}
