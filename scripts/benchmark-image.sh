#!/usr/bin/env bash
# Races the translator, the interpreter, Unicorn and qemu-arm on the same work. See --help.
exec python3 -B "$(dirname "$0")/image/benchmark.py" "$@"
