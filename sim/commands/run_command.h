#pragma once

// `ct800-sim run`. argv[0] is the command's name; returns the exit status.
int run_command(int argc, char **argv);
