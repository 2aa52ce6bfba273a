#pragma once

#include <elfutils/libdwfl.h>

// The symbols of this program and its libraries, at the addresses that they have in this process.
// NULL if the system does not tell. Free them with dwfl_end.
Dwfl *own_symbols_open(void);
