#!/usr/bin/env bash
# Installs what is missing, builds with the tests, and runs them. Arguments go to ctest, so
# `scripts/test.sh -R flows` runs only the flows.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
jobs=$(getconf _NPROCESSORS_ONLN)
cmake -S . -B build -DCT800_TESTS=ON
cmake --build build --parallel "$jobs"
cd build
ctest --parallel "$jobs" --output-on-failure --no-tests=error "$@"
