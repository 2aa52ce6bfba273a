// ct800-uci is `ct800-sim uci` for the many GUIs that cannot pass an argument.

#include "program.h"
#include "uci_command.h"

int main(int argc, char **argv)
{
    return program_run(uci_command, argc, argv);
}
