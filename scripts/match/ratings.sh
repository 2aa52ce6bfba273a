#!/usr/bin/env bash
# Plays the matches that the ratings are fitted by: each against the one 200 below, and three
# against Stockfish at the same UCI_Elo. With 200 games each, allow an hour of one core.
# $BUILD_DIR names another build folder, and $STOCKFISH another Stockfish.
set -euo pipefail
if (($# < 1 || $# > 2)); then
    echo "usage: $0 OPENINGS.epd [GAMES]" >&2
    exit 2
fi
openings=$1
games=${2:-200}
build=${BUILD_DIR:-$(dirname "$0")/../../build}
engine=$(printf %q "$build/ct800-uci")
ample='movetime 5000' # of device time: no rating needs more

# play RATING OPPONENT ITS_RATING [OPTION...]
play() {
    "$build/scripts/match/match" "$openings" "$engine" "$2" --games "$games" --jobs 1 --go1 "$ample" \
        --set1 DeviceMHz=168 --set1 UCI_LimitStrength=true --set1 "UCI_Elo=$1" \
        --set2 UCI_LimitStrength=true --set2 "UCI_Elo=$3" "${@:4}" | tail -n 1
}

for rating in {800..2600..200}; do
    printf '%d against %d: ' "$rating" $((rating - 200))
    play "$rating" "$engine" $((rating - 200)) --set2 DeviceMHz=168 --go2 "$ample"
done

# These limits do not hang on the host's load. Stockfish picks its move at depth 1, 5 and 10, or
# where its search ends, and 35,000 nodes take it about 50 ms.
for pair in '1400:depth 8' '1800:depth 8' '2200:nodes 35000'; do
    rating=${pair%:*}
    printf '%d against Stockfish: ' "$rating"
    play "$rating" "${STOCKFISH:-/usr/games/stockfish}" "$rating" --go2 "${pair#*:}"
done
