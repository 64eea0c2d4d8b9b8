#!/usr/bin/env bash
# Checks the program's source against the compiler and libraries of environment.yml, which are far
# newer than Debian's. It only parses, and so takes a fraction of a build's time.
set -euo pipefail
cd "$(dirname "$0")/../.."

environment=$PWD/build-conda/environment
if ! command -v micromamba >/dev/null; then
  echo "SKIPPED: the check against conda-forge needs micromamba."
  exit 0
fi
if ! micromamba create --yes --quiet --prefix "$environment" --file environment.yml; then
  echo "SKIPPED: the check against conda-forge could not get its packages."
  exit 0
fi

micromamba run --prefix "$environment" cmake --preset program -B build-conda \
  -DCMAKE_CXX_COMPILER_LAUNCHER=
cd build-conda
ninja -t commands ladders_program | sed -n 's| -c .*|& -MF /dev/null -fsyntax-only|p' |
  xargs -d '\n' -n 1 -P "$(nproc)" sh -c
echo "The source compiles against conda-forge."
