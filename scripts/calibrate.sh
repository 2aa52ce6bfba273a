#!/usr/bin/env bash
# Sets the native build's work costs from measurements on the flash image. See --help.
exec python3 -B "$(dirname "$0")/image/calibrate.py" "$@"
