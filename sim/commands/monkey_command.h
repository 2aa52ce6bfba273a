#pragma once

// `ct800-sim monkey`. argv[0] is the command's name; returns the exit status.
int monkey_command(int argc, char **argv);
