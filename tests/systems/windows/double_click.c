// double-click COMMAND_LINE starts a program as Explorer does, with no console and no streams, and
// passes on its exit status.

#include <windows.h>

#define CANNOT_START 99

int main(int argc, char **argv)
{
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION program = {0};
    DWORD status = CANNOT_START;
    FreeConsole();
    if (argc == 2 &&
        CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, 0, NULL, NULL, &start, &program)) {
        WaitForSingleObject(program.hProcess, INFINITE);
        GetExitCodeProcess(program.hProcess, &status);
    }
    return (int)status;
}
