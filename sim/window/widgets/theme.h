// The window's colours and measures. Nothing outside the device and the chessboard has others.
#pragma once

#define COLOUR_CARD 0x2A3036FFU
#define COLOUR_WELL 0x1C2024FFU  // sunk into a card
#define COLOUR_TRACK 0x00000048U // the same, as a veil that suits the table too
#define COLOUR_CONTROL 0x3A424AFFU
#define COLOUR_RULE 0xFFFFFF16U
#define COLOUR_TEXT 0xECE8DFFFU
#define COLOUR_MUTED 0xA3ABB2FFU
#define COLOUR_ACCENT 0xEDA845FFU
#define COLOUR_ON_ACCENT 0x2A1C06FFU
#define COLOUR_GOOD 0x7FC58AFFU
#define COLOUR_DOUBT 0xE8D070FFU
#define COLOUR_BAD 0xF28372FFU
#define COLOUR_IDEA 0x7DB7E8FFU
#define COLOUR_WHITE_LAND 0x3F97E8FFU
#define COLOUR_BLACK_LAND 0x8C3F8FFFU

#define TEXT_SMALL 12.0F
#define TEXT_NORMAL 13.5F
#define TEXT_LARGE 17.0F

#define CONTROL_HEIGHT 30.0F
#define ROW_HEIGHT 22.0F
#define GAP 6.0F
#define PADDING 12.0F
#define CONTROL_RADIUS 6.0F
#define CARD_RADIUS 10.0F
