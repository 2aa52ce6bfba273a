#pragma once

// `ct800-sim uci`. argv[0] is the command's name; returns the exit status.
int uci_command(int argc, char **argv);
