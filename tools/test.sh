#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests.
# Usage: tools/test.sh [release|strict|sanitize] [ctest options]
set -euo pipefail
cd "$(dirname "$0")/.."

preset=release
if [[ ${1:-} == [a-z]* ]]; then
  preset=$1
  shift
fi
folder=build
[[ $preset != sanitize ]] || folder=build-sanitize

tools/setup.sh build test
cmake --preset "$preset"
cmake --build "$folder" --parallel "$(nproc)"
ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
