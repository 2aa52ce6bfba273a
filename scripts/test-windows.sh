#!/usr/bin/env bash
# Builds the Windows zip, unpacks it, and tests it under Wine, with a Wine folder of its own. It
# compares with the program in build/, and uses the flash image there. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

build=$PWD/build-windows
trial=$build/trial
unpacked="$trial/Schach für Zoë 象棋"
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=" LC_ALL=C.UTF-8

# The tests start programs by name, so each gets a script that starts it under Wine.
wrap() {
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$2" >"$trial/$1"
    chmod +x "$trial/$1"
}

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${WINE_PACKAGES[@]}"
jobs=$(getconf _NPROCESSORS_ONLN)
cmake -S . -B build
cmake --build build --parallel "$jobs" --target ct800-sim image
scripts/build-windows.sh -DCT800_TESTS=ON -DCT800_WERROR=ON -DCT800_REFERENCE="$PWD/build"

rm -rf "$trial"
mkdir -p "$unpacked"
unzip -q "$build"/ct800-sim-*.zip -d "$unpacked"
programs=$(echo "$unpacked"/ct800-sim-*)
wrap ct800-sim "$programs/ct800-sim.exe"
wrap ct800-terminal "$programs/ct800-sim.com"
wrap ct800-uci "$programs/ct800-uci.exe"
wrap ct800-planted "$build/tests/systems/ct800-planted.exe"
wrap double-click "$build/tests/systems/double-click.exe"
ln -s "$PWD/build/arm" "$trial/arm"

# One server stays for all tests, since starting one takes a second. It shows no window itself.
unset DISPLAY
wineboot --init >/dev/null 2>&1
wineserver --wait
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot >/dev/null 2>&1

cd "$build"
ctest --parallel "$jobs" --output-on-failure --no-tests=error "$@"
