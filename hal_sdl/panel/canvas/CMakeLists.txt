# Finds a font on the system and compiles it in, so that the program runs from anywhere.
function(embed_font variable file symbol)
    find_file(${variable} ${file}
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
        PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
        NO_CMAKE_FIND_ROOT_PATH DOC "The font file ${file}")
    if(NOT ${variable})
        message(FATAL_ERROR "${file} was not found. Install DejaVu Sans (on Debian, "
            "fonts-dejavu-core), or name the file with -D${variable}=PATH.")
    endif()
    embed_file(${symbol} ${${variable}})
endfunction()

embed_font(CT800_FONT DejaVuSans.ttf typeface_regular)
embed_font(CT800_FONT_BOLD DejaVuSans-Bold.ttf typeface_bold)

add_layer(canvas GENERATED typeface_regular.c typeface_bold.c
    USES host PNG::PNG PkgConfig::SDL2 math)
