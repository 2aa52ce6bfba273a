#pragma once

// `ct800-sim bench`. argv[0] is the command's name; returns the exit status.
int benchmark_command(int argc, char **argv);
