# From the lowest group to the highest.
add_subdirectory(base)
add_subdirectory(machine)
add_subdirectory(debug)
add_subdirectory(chess)
add_subdirectory(profiles)
add_subdirectory(testing)
add_subdirectory(window)
add_subdirectory(commands)
