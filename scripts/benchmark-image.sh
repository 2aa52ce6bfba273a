#!/usr/bin/env bash
# Measures the Cortex-M4 interpreter's speed, and Unicorn's on the same work. See --help.
exec python3 -B "$(dirname "$0")/image/benchmark.py" "$@"
