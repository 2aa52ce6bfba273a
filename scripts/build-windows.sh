#!/usr/bin/env bash
# Cross-builds the programs for 64-bit Windows on Debian, and packs them as a zip, all in
# build-windows/. The libraries are built once, from Debian's source packages; delete
# build-windows/libraries to fetch newer ones. Arguments go to the project's own cmake.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/debian_archive.sh
source scripts/debian_archive.sh

build=$PWD/build-windows
libraries=$build/libraries
jobs=$(getconf _NPROCESSORS_ONLN)
cross=(-DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/windows/toolchain.cmake"
    -DCMAKE_INSTALL_PREFIX="$libraries/prefix")

# Unpacks a source package, with Debian's patches, as $libraries/NAME.
fetch() {
    [[ -v archive_options ]] || archive_open "$libraries/apt" deb-src
    rm -rf "${libraries:?}/$1" "$libraries/$1"_*
    (cd "$libraries" && archive_get source --download-only --only-source "$1" &&
        dpkg-source --no-check --extract "$1"_*.dsc "$1")
}

# compile NAME FOLDER [CMAKE_OPTION...]
compile() {
    cmake -S "$2" -B "$libraries/$1/cross-build" "${cross[@]}" -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_FLAGS="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=OFF "${@:3}" &&
        cmake --build "$libraries/$1/cross-build" --parallel "$jobs" &&
        cmake --install "$libraries/$1/cross-build"
}

# library NAME [CMAKE_OPTION...] builds it unless it was built in this way before. A library that
# has no CMake files of its own has ours, in cmake/windows/NAME.
library() {
    local name=$1 recipe=$libraries/$1 log=$libraries/$1.log settings
    settings=$*
    if [[ -d cmake/windows/$name ]]; then
        recipe=cmake/windows/$name
        settings+=$(cat "$recipe"/* | cksum)
    fi
    if [[ $(cat "$libraries/$name.built" 2>/dev/null) == "$settings" ]]; then
        return
    fi
    echo "Building $name"
    if ! { fetch "$name" && compile "$name" "$recipe" "${@:2}"; } >"$log" 2>&1; then
        tail -n 30 "$log" >&2
        echo "$name did not build. The whole log is $log." >&2
        return 1
    fi
    echo "$settings" >"$libraries/$name.built"
}

install_packages "${WINDOWS_PACKAGES[@]}"
mkdir -p "$libraries"

library cjson -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF -DENABLE_LOCALES=OFF
library elfutils -DELFUTILS_SOURCE="$libraries/elfutils"
library libpng1.6 -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
library freetype -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON
library libsdl2 -DSDL_{SHARED,TEST,HAPTIC,HIDAPI,JOYSTICK,SENSOR,OPENGL,OPENGLES,VULKAN}=OFF \
    -DSDL2_DISABLE_SDL2MAIN=ON
library libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED}=OFF

# SDL_ttf describes itself to pkg-config only when it is built as a DLL.
cat >"$libraries/prefix/lib/pkgconfig/SDL2_ttf.pc" <<END
Name: SDL2_ttf
Description: TrueType fonts for SDL
Version: $(dpkg-parsechangelog -l "$libraries/libsdl2-ttf/debian/changelog" -S Version)
Requires: sdl2 freetype2
Libs: -lSDL2_ttf
END

cmake -S . -B "$build" "${cross[@]}" -DCT800_LIBRARY_SOURCES="$libraries" "$@"
cmake --build "$build" --parallel "$jobs"
(cd "$build" && cpack)
