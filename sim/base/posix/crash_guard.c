#include "crash_guard.h"

#include "allocation.h"
#include "exit_status.h"

#include <signal.h>
#include <unistd.h>

static pid_t guarded_process;

static void report_crash(int signal_number)
{
    if (getpid() != guarded_process) {
        raise(signal_number); // this handler has been reset, so it is fatal on return
        return;
    }
    ssize_t written = write(STDERR_FILENO, CRASH_MESSAGE, sizeof CRASH_MESSAGE - 1);
    (void)written; // there is nowhere else to say it
    _exit(STATUS_BROKEN);
}

void crash_guard_install(void)
{
    static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    guarded_process = getpid();
    signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        struct sigaction old;
        if (sigaction(crashes[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            struct sigaction guard = {.sa_handler = report_crash, .sa_flags = SA_RESETHAND};
            sigaction(crashes[i], &guard, NULL);
        }
    }
}
