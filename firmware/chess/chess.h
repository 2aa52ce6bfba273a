// The rules of chess. Everything is pure: positions are plain values that the caller owns.
//
//   pieces.h     colours, pieces and squares
//   move.h       the 16-bit move
//   bitboard.h   sets of squares, and what a piece attacks
//   position.h   a position: reading it, building it, playing a move
//   rules.h      legal moves, validity, mate and draws, perft
//   exchange.h   what a series of captures on one square wins
//   notation.h   squares, pieces and moves as text
//   fen.h        positions as text
//
// Not included here is what only a search needs: the staged generator in movegen.h, and checks.h.
#pragma once

#include "bitboard.h"
#include "exchange.h"
#include "fen.h"
#include "move.h"
#include "notation.h"
#include "pieces.h"
#include "position.h"
#include "rules.h"
