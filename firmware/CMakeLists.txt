add_library(hal INTERFACE)
target_include_directories(hal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(chess)
add_subdirectory(engine)
add_subdirectory(drivers)
add_subdirectory(game)
add_subdirectory(ui)

# Last, since the flash image is made of the layers above.
add_subdirectory(stm32f405)
