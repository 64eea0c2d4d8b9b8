#!/usr/bin/env bash
# Fuzzes the board readers with libFuzzer, under ASan and UBSan.
# usage: tests/fuzz/run.sh [SECONDS]
# Without SECONDS it makes a short seeded pass. With them it keeps its corpus in build/fuzz/corpus.
set -euo pipefail
cd "$(dirname "$0")/../.."

out=build/fuzz
mkdir -p "$out/corpus"
# A layer is compiled as one file, as in the main build.
sources=(tests/fuzz/reader_fuzzer.cpp)
for layer in support board formats; do
  find "lib/$layer" -name '*.cpp' -not -name version.cpp -not -path '*/drawing/*' \
    -printf '#include "%p"\n' | sort >"$out/includes"
  cmp -s "$out/includes" "$out/$layer.cpp" || mv "$out/includes" "$out/$layer.cpp"
  sources+=("$out/$layer.cpp")
done
objects=()
for source in "${sources[@]}"; do objects+=("$out/${source##*/}.o"); done

checks="address,undefined -fno-sanitize-recover=all"
{
  cat <<NINJA
builddir = $out
rule compile
  command = clang++ -std=c++20 -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS \
    -fsanitize=fuzzer-no-link,$checks -I. -Ilib -Ilib/include -MD -MF \$out.d -c \$in -o \$out
  depfile = \$out.d
rule link
  command = clang++ -fsanitize=fuzzer,$checks \$in -o \$out -lfmt -lgmpxx -lgmp -lzstd -lz \
    -lsimdjson -lxxhash -lyaml-cpp
build $out/reader_fuzzer: link ${objects[*]}
NINJA
  for i in "${!sources[@]}"; do echo "build ${objects[i]}: compile ${sources[i]}"; done
} >"$out/build.ninja"
ninja --quiet -f "$out/build.ninja" -j "$(nproc)"

# With inputs this short, the entropic schedule would take two thirds of the time.
options=(-entropic=0 -dict=tests/fuzz/words.dict -max_len=400 -timeout=20
  "-artifact_prefix=$out/" -verbosity=0 -print_funcs=0 -print_final_stats=1)
if (($# > 0)); then
  "$out/reader_fuzzer" "${options[@]}" "-max_total_time=$1" "$out/corpus" tests/fuzz/seeds
else
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  "$out/reader_fuzzer" "${options[@]}" -seed=1 -runs=20000 "$scratch" tests/fuzz/seeds
fi
