#pragma once

// `ct800-sim inspect`. argv[0] is the command's name; returns the exit status.
int inspect_command(int argc, char **argv);
