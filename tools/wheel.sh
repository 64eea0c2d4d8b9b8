#!/usr/bin/env bash
# Builds a wheel in dist/ that carries the Python package, the program and the libraries they need.
# PYTHON names the interpreter that it is for.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh build
python=$(python/environment.sh)
PATH=$(dirname "$python"):$PATH
plain=$(mktemp -d)
trap 'rm -rf "$plain"' EXIT

python/licences.sh "$python" "$plain/licences"

# auditwheel leaves zlib to the system, so it is linked in.
"$python" -m pip wheel . --no-deps --no-build-isolation --disable-pip-version-check \
  --wheel-dir "$plain" --config-settings build-dir=build-wheel \
  --config-settings cmake.define.ZLIB_USE_STATIC_LIBS=ON \
  --config-settings "cmake.define.LADDERS_WHEEL_LICENCES=$plain/licences"
auditwheel repair --wheel-dir dist "$plain"/ladders-*.whl
