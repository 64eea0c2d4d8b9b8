#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Only installing needs
# a network.
set -euo pipefail
cd "$(dirname "$0")/.."

preset=${1:-release}
if [[ ! $preset =~ ^(release|strict|sanitize)$ ]]; then
  echo "Usage: tools/test.sh [release|strict|sanitize [CTEST OPTION...]]" >&2
  exit 2
fi
folder=build
[[ $preset != sanitize ]] || folder=build-sanitize

tools/setup.sh build test
tests/commands/compare/queues/install.sh
# An interpreter that was not built with the sanitizers cannot load a module that was.
with_python=()
if [[ $preset != sanitize ]]; then
  python=$(python/environment.sh)
  with_python=(-DLADDERS_BUILD_PYTHON=ON "-DPython_EXECUTABLE=$python")
fi
cmake --preset "$preset" "${with_python[@]}"
cmake --build "$folder" --parallel "$(nproc)"
ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
