// Memory for machine code that is made at run time. It is writable or executable, never both.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Writable at first. NULL if there is none to be had.
uint8_t *executable_memory_create(size_t size);
void executable_memory_destroy(uint8_t *memory, size_t size);

// For the first `size` bytes. False if the system denies it.
bool executable_memory_allow_writing(uint8_t *memory, size_t size);
bool executable_memory_allow_running(uint8_t *memory, size_t size);
