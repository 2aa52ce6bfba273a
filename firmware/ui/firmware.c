#include "drivers.h"
#include "hal.h"

struct firmware_ccm {
    struct drivers drivers;
};

_Noreturn void firmware_fault(struct firmware_ccm *ccm, uint32_t address, uint32_t code)
{
    (void)address;
    (void)code;
    struct screen screen;
    drivers_init(&ccm->drivers);
    hal_lcd_contrast(50);
    screen_clear(&screen);
    screen_write(&screen, 0, 0, "new game");
    for (;;) {
        drivers_service(&ccm->drivers);
        enum key key = keypad_take(&ccm->drivers.keypad, KEYS_MATRIX);
        if (key != KEY_NONE) {
            screen.cells[3][0] = (char)('a' + key);
        }
        display_show(&ccm->drivers.display, &screen);
        drivers_sleep(&ccm->drivers);
    }
}

_Noreturn void firmware_main(struct firmware_sram *sram, struct firmware_ccm *ccm)
{
    (void)sram;
    firmware_fault(ccm, 0, 0);
}
