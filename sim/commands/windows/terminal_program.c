// ct800-sim.com. A terminal does not wait for a window's program such as ct800-sim.exe, nor take
// its exit status. But for the word `ct800-sim` it finds this console program first, which runs the
// other with the same command line and waits for it.

#include "exit_status.h"

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

// The program gets Ctrl+C too, and may have a game to save before it ends.
static BOOL WINAPI keep_waiting(DWORD event)
{
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// Whoever kills this process means the program.
static void end_together(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObject(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

int main(void)
{
    static const wchar_t extension[] = L"exe";
    static wchar_t path[UNICODE_STRING_MAX_CHARS];
    DWORD length = GetModuleFileNameW(NULL, path, ARRAYSIZE(path));
    wmemcpy(path + length - wcslen(extension), extension, wcslen(extension));

    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION program = {0};
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &program)) {
        fputs("ct800-sim: cannot start ct800-sim.exe, which belongs beside ct800-sim.com\n",
              stderr);
        return STATUS_BROKEN;
    }
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    end_together(program.hProcess);
    WaitForSingleObject(program.hProcess, INFINITE);
    DWORD status = STATUS_BROKEN;
    GetExitCodeProcess(program.hProcess, &status);
    return (int)status;
}
