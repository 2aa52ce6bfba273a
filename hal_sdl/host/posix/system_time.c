#include "system_time.h"

int64_t system_time_used(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec * INT64_C(1000000000) + used.tv_nsec;
}

bool system_time_local(struct tm *now)
{
    time_t seconds = time(NULL);
    return localtime_r(&seconds, now) != NULL;
}
