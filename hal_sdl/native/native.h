// The firmware core compiled for the host, as a processor for the board.
//
// The firmware is a blocking program on a thread of its own, which runs only while the host
// waits in processor->run. Time passes only inside HAL calls, so code between them is free unless
// it reports its work. A reset or a power cut is a longjmp out of the HAL call that it falls in.
// A crash or a stall halts that thread, and is a failure of the processor with a call stack.
#pragma once

#include "board.h"
#include "processor.h"

// NULL if the system is out of memory or threads. The board must outlive it.
struct processor *native_create(struct board *board);
