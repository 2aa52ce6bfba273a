add_subdirectory(model)
add_subdirectory(driver)
add_subdirectory(widgets)
add_subdirectory(chessboard)
add_subdirectory(views)

add_layer(window
    USES analysis backup base board canvas chess chess_files chessboard desktop device driver eval
        host json model profiles recording search views widgets PkgConfig::SDL2)
