add_layer(monkey
    SOURCES mischief.c monkey_command.c round.c screens.c shrink.c whims.c
    PRIVATE operator run)
