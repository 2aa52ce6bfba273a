add_layer(monkey
    SOURCES chooser.c mischief.c monkey_command.c round.c screens.c shrink.c
    PRIVATE operator run)
