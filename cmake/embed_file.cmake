# cmake -DINPUT=file -DSYMBOL=name -P embed.cmake writes name.c, with the file's bytes as an array.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${SYMBOL}.c
    "const unsigned char ${SYMBOL}[] = {\n${bytes}\n};\n"
    "const int ${SYMBOL}_size = sizeof ${SYMBOL};\n")
