// What each of the programs does before and after its work.
#pragma once

// Returns the exit status: that of `run`, unless standard output could not be written.
int program_run(int (*run)(int argc, char **argv), int argc, char **argv);
