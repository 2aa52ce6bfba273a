#include "system_time.h"

#include <windows.h>

#define NANOSECONDS_PER_UNIT 100

static int64_t nanoseconds_of(FILETIME time)
{
    return ((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * NANOSECONDS_PER_UNIT;
}

int64_t system_time_used(void)
{
    FILETIME unused = {0};
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return nanoseconds_of(kernel) + nanoseconds_of(user);
}

bool system_time_local(struct tm *now)
{
    time_t seconds = time(NULL);
    return localtime_s(now, &seconds) == 0;
}
