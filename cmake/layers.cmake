# add_layer(NAME [FOLDERS subfolders...] [GENERATED files...] [USES layers and libraries...])
#
# A layer is a static library of the C files in one folder, and in those of its subfolders that it
# names. It sees its own headers and those of the layers that it USES, and nothing that these use in
# turn. It can name only layers that were added before it. So an include against the layering does
# not compile, and the order of the add_subdirectory calls is the order of the layers.
function(add_layer name)
    cmake_parse_arguments(LAYER "" "" "FOLDERS;GENERATED;USES" ${ARGN})
    foreach(used ${LAYER_USES})
        if(NOT TARGET ${used})
            message(FATAL_ERROR "The layer ${name} may not use ${used}, which is not below it.")
        endif()
    endforeach()
    list(TRANSFORM LAYER_FOLDERS APPEND /*.c)
    file(GLOB sources CONFIGURE_DEPENDS *.c ${LAYER_FOLDERS})
    add_library(${name} STATIC ${sources} ${LAYER_GENERATED})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${LAYER_USES})
    set_property(GLOBAL APPEND PROPERTY CT800_LAYERS ${name})
endfunction()

# A layer of the firmware core. The list in CT800_CORE_LAYERS is what goes into the flash image.
function(add_core_layer name)
    add_layer(${name} ${ARGN})
    set_property(GLOBAL APPEND PROPERTY CT800_CORE_LAYERS ${name})
endfunction()

# embed_file(SYMBOL FILE) makes SYMBOL.c, which holds the file's bytes and SYMBOL_size.
function(embed_file symbol file)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed_file.cmake)
    add_custom_command(OUTPUT ${symbol}.c
        COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DSYMBOL=${symbol} -P ${script}
        DEPENDS ${file} ${script} VERBATIM)
endfunction()
