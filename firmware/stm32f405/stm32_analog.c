// Measuring the supply, and setting the LCD's contrast.
#include "stm32_hal.h"

#define SUPPLY_CHANNEL 3U
#define FULL_SCALE_CODE 4095U
#define FULL_SCALE_MILLIVOLTS 9900U // 3.3 V behind a divider by 3
#define ADC_WAKING_US 3U
#define PALEST_CODE 1861U

void analog_start(void)
{
    ADC_CCR = ADC_CCR_ADCPRE_4; // from 2 to 21 MHz, whatever the CPU clock
    ADC1->smpr2 = ADC_SMPR_144_CYCLES << 3 * SUPPLY_CHANNEL;
    ADC1->sqr3 = SUPPLY_CHANNEL;
    ADC1->cr2 = ADC_CR2_ADON;
    hal_delay_us(ADC_WAKING_US);
}

uint32_t hal_battery_millivolts(void)
{
    ADC1->cr2 = ADC_CR2_ADON | ADC_CR2_SWSTART;
    while (!(ADC1->sr & ADC_SR_EOC)) {
    }
    return ADC1->dr * FULL_SCALE_MILLIVOLTS / FULL_SCALE_CODE;
}

void hal_lcd_contrast(uint32_t percent)
{
    DAC->dhr12r1 = PALEST_CODE - PALEST_CODE * percent / 100;
    DAC->cr = DAC_CR_EN1;
}
