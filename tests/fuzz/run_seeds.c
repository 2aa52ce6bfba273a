// Stands in for libFuzzer: gives a target the files that are named, so that no target rots unseen.

#include "files.h"
#include "fuzz_target.h"

#include <stdlib.h>

#define SEED_LIMIT (1 << 20)

int main(int argc, char **argv)
{
    struct text_buffer seed = {0};
    struct problem problem = {"there is no seed"};
    bool passed = argc > 1;
    for (int i = 1; i < argc && passed; i++) {
        passed = file_read(argv[i], SEED_LIMIT, &seed, &problem);
        LLVMFuzzerTestOneInput((const uint8_t *)text_string(&seed), seed.length);
    }
    text_free(&seed);
    if (!passed) {
        problem_print(&problem);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
