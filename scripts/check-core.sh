#!/usr/bin/env bash
# Compiles the core for the chip. Fails on conditional compilation, a writable global, floating
# point or a library call beyond mem* in it, and if it does not fit the chip.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-image.sh
python3 -B scripts/image/check_core.py "${BUILD_DIR:-build}"
