#!/usr/bin/env bash
# Shows where the engine spends its Cortex-M4 instructions. See --help.
exec python3 -B "$(dirname "$0")/image/profile_engine.py" "$@"
