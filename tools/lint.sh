#!/usr/bin/env bash
# Runs clang-format, clang-tidy, shellcheck, ruff and mypy, on the named files or on all.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh build test lint
python=$(python/environment.sh)
named=("$@")

# Prints the files whose names match a pattern. Those in tests/cases are input, not our code.
matching() {
  if ((${#named[@]} > 0)); then
    printf '%s\n' "${named[@]}"
  else
    git ls-files --cached --others --exclude-standard
  fi | { grep -E "$1" | grep -v '^tests/cases/' || true; }
}

matching '\.[ch]pp$' | xargs -r clang-format --dry-run --Werror
matching '\.(sh|bash)$|^\.ci/run$' | xargs -r shellcheck
if [[ -n $(matching '\.pyi?$') ]]; then
  matching '\.pyi?$' | xargs "$python" -m ruff check --quiet
  # pyproject.toml lists the package and its benchmark; the other scripts stand alone.
  "$python" -m mypy
  matching '\.py$' | { grep -vE '^(tests|python|bench)/' || true; } |
    xargs -r -n 1 "$python" -m mypy
fi

# Prints the files that a build with these options would compile, and leaves their flags in a folder.
compiled_in() {
  cmake --preset release -B "$@" -DLADDERS_BUILD_PYTHON=ON "-DPython_EXECUTABLE=$python" >/dev/null
  sed -n 's/^ *"file": "\(.*\)".*/\1/p' "$1/compile_commands.json" | grep -v /site-packages/ | sort -u
}
tidy() {
  xargs -r -d '\n' -n 1 -P "$(nproc)" clang-tidy --quiet --extra-arg=-Wno-unknown-warning-option \
    --extra-arg=-Wno-ignored-optimization-argument --extra-arg=-fno-caret-diagnostics "$@"
}
each_file() { compiled_in build-lint/alone -DLADDERS_UNITY_BUILD=OFF; }
lately_changed() {
  git ls-files --modified --others --exclude-standard -- '*.cpp'
  git log -20 --name-only --format= | { grep '\.cpp$' || true; }
}
with_using_declarations() { git grep -lE '^ *using [A-Za-z0-9_:]+;' -- '*.cpp'; }

if ((${#named[@]} == 0)); then
  compiled_in build-lint/together | tidy -p build-lint/together
  # Each file must also compile alone. For all of them that takes eight minutes, so it is asked of
  # the newest. This one check sees nothing in a file that is included, so its files go too.
  each_file | { grep -Ff <(lately_changed && with_using_declarations) || true; } |
    tidy -p build-lint/alone '--checks=-*,misc-unused-using-decls'
elif [[ -n $(matching '\.cpp$') ]]; then
  # Sources that the build does not compile, such as wrong solvers kept as fixtures, have no flags.
  each_file | { grep -Ff <(matching '\.cpp$') || true; } | tidy -p build-lint/alone
fi
