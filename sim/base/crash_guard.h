#pragma once

#define CRASH_MESSAGE "ct800-sim: the simulator failed: it crashed\n"

// From now on a crash of this process prints a message and ends with STATUS_BROKEN. A debugger
// still sees the signal first, a sanitizer keeps the signals that it has taken, and a forked child
// dies of the signal as usual, for its parent to report. A write beyond the limit on a file's size
// fails as on a full disk, and does not end the process.
void crash_guard_install(void);
