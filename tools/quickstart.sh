#!/usr/bin/env bash
# Installs what is missing, builds the program, and solves a million random boards.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh build
[[ -f build/build.ninja ]] || cmake --preset program >&2
cmake --build build --target ladders_program >&2
build/ladders run --size 10 --count 1M -o first-run
