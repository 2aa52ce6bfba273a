#include "crash_guard.h"

#include "exit_status.h"
#include "standard_streams.h"

#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <windows.h>

// NOLINTBEGIN(bugprone-signal-handler): Windows has no signals, and abort simply calls the handler
static void report_crash(int signal_number)
{
    (void)signal_number;
    _write(_fileno(stderr), CRASH_MESSAGE, sizeof CRASH_MESSAGE - 1);
    standard_streams_show_unseen_errors();
    TerminateProcess(GetCurrentProcess(), STATUS_BROKEN);
}
// NOLINTEND(bugprone-signal-handler)

static LONG WINAPI handle_exception(EXCEPTION_POINTERS *exception)
{
    (void)exception;
    report_crash(SIGSEGV);
    return EXCEPTION_EXECUTE_HANDLER;
}

void crash_guard_install(void)
{
    SetErrorMode(SEM_FAILCRITICALERRORS); // an empty card reader is an error, and no dialogue
    SetUnhandledExceptionFilter(handle_exception);
    signal(SIGABRT, report_crash);
}
