#!/usr/bin/env bash
# Builds the generators alone with Clang, and checks their golden hashes on every vector target.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

flags=(-std=c++20 -O2 -ffp-contract=off "-I$root" "-I$root/lib" "-I$root/lib/include"
  '-DHWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)')
# A file of vector kernels includes itself, so it stays apart. The rest is compiled as one file.
sources=("$root"/generators/{,*/}*.cpp)
mapfile -t kernels < <(grep -l hwy/foreach_target.h "${sources[@]}")
{
  grep -L hwy/foreach_target.h "${sources[@]}"
  printf '%s\n' "$root"/lib/solvers/vector_target.cpp \
    "$root"/lib/board/{batch,board,die,exact,rule_table,validation,value}.cpp \
    "$root"/lib/support/{decimals,numbers,words}.cpp
} | sed 's/.*/#include "&"/' >together.cpp
printf '%s\0' together.cpp "${kernels[@]}" "$root"/tests/generators/check_hashes.cpp |
  xargs -0 -n 1 -P "$(nproc)" clang++ "${flags[@]}" -c
clang++ ./*.o -o check_hashes -lhwy -lfmt -lgmpxx -lgmp -lxxhash
./check_hashes
