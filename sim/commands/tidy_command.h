#pragma once

// `ct800-sim tidy`. argv[0] is the command's name; returns the exit status.
int tidy_command(int argc, char **argv);
