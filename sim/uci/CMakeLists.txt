add_layer(uci SOURCES uci_command.c USES support)
