// What each fuzz_NAME.c defines: feed the bytes to one reader, and abort on a broken promise.
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
