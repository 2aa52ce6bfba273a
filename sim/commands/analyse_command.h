#pragma once

// `ct800-sim analyse`. argv[0] is the command's name; returns the exit status.
int analyse_command(int argc, char **argv);
