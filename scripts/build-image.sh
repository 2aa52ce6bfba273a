#!/usr/bin/env bash
# Builds build/arm/ct800.bin and .hex, and reports flash, RAM and worst-case stack.
# With --chain it lists the calls that take the most stack. $BUILD_DIR names another build folder.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD_DIR:-build}

if ! command -v arm-none-eabi-gcc >/dev/null; then
    echo "This needs the Arm toolchain. On Debian: gcc-arm-none-eabi libnewlib-arm-none-eabi" >&2
    exit 1
fi
cmake -S . -B "$build" >/dev/null
cmake --build "$build" --target image --parallel "$(getconf _NPROCESSORS_ONLN)"
echo "$build/arm/ct800.bin and ct800.hex:"
python3 -B scripts/image/report.py "$build" "$@"
