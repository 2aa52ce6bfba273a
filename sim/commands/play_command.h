#pragma once

// `ct800-sim play`. argv[0] is the command's name; returns the exit status.
int play_command(int argc, char **argv);
