#!/usr/bin/env bash
# Installs what is missing, builds, and starts ct800-sim with the arguments given.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

install_packages "${BUILD_PACKAGES[@]}"
# Standard output belongs to the program.
cmake -S "$root" -B "$root/build" --log-level=WARNING >&2
cmake --build "$root/build" --target ct800-sim --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
exec "$root/build/ct800-sim" "$@"
