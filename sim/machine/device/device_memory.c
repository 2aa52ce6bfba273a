// A debug probe's way to the chip's memory and registers.
#include "device_internal.h"

#include "cpu_access.h"

// Registers want whole words where the address and the length allow.
static uint32_t next_size(uint32_t address, size_t rest)
{
    uint32_t size = 4;
    while (address % size != 0 || size > rest) {
        size /= 2;
    }
    return size;
}

size_t device_peek(const struct device *device, uint32_t address, uint8_t *bytes, size_t count)
{
    size_t done = 0;
    while (done < count) {
        uint32_t size = next_size(address, count - done);
        uint32_t value = 0;
        if (!chip_peek(device->processor, address, size, &value)) {
            break;
        }
        cpu_put_bytes(bytes + done, size, value);
        address += size;
        done += size;
    }
    return done;
}

bool device_poke(struct device *device, uint32_t address, const uint8_t *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        uint32_t size = next_size(address, count - done);
        if (!chip_poke(device->processor, address, size, cpu_get_bytes(bytes + done, size))) {
            return false;
        }
        address += size;
        done += size;
    }
    return true;
}
