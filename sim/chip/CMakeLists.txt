find_package(ZLIB REQUIRED) # comes with libpng

add_layer(chip
    SOURCES chip.c chip_adc.c chip_backup.c chip_bus.c chip_dac.c chip_dwt.c chip_gpio.c
        chip_iwdg.c chip_memory.c chip_pins.c chip_pwr.c chip_rcc.c chip_systick.c chip_time.c
        chip_usart.c flash_image.c intel_hex.c
    USES board support PRIVATE cpu ZLIB::ZLIB)
