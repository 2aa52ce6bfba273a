# add_layer(NAME SOURCES files... [USES layers...] [PRIVATE libraries...])
#
# A static library whose folder is its include path. It sees the headers of the layers that it
# USES and no others, so a call in the wrong direction does not compile.
function(add_layer name)
    cmake_parse_arguments(LAYER "" "" "SOURCES;USES;PRIVATE" ${ARGN})
    add_library(${name} STATIC ${LAYER_SOURCES})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PRIVATE})
    set_property(GLOBAL APPEND PROPERTY CT800_LAYERS ${name})
endfunction()

# A layer of the firmware core. The list in CT800_CORE_LAYERS is what goes into the flash image.
function(add_core_layer name)
    add_layer(${name} ${ARGN})
    set_property(GLOBAL APPEND PROPERTY CT800_CORE_LAYERS ${name})
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
function(add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
