add_layer(operator SOURCES operator.c operator_editor.c operator_hands.c operator_menu.c USES device)
