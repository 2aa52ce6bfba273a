#include "fuzz_chess_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_chess_file(data, size, CHESS_FORMAT_PGN);
}
