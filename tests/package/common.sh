# shellcheck shell=bash
# What the checks of an installation share. It moves to a scratch folder outside the checkout.
set -euo pipefail
source_root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "Failed at ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
cd "$scratch"

subcommands() {
  ladders --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'
}

# Runs each subcommand of the `ladders` on the PATH, and fails if --help lists one that is not here.
run_every_subcommand() (
  cd "$(mktemp -d -p "$scratch")"
  try() {
    ladders "$@" >"$1.out"
    echo "$1" >>tried
  }
  try generate --size 4 --count 1 -o board.jsonl
  try solve board.jsonl
  try paths board.jsonl --count-only
  try show board.jsonl -o board.svg
  try convert board.jsonl --to matrix
  try analyze board.jsonl
  try search --size 6 --maximize min_moves --steps 200
  try rare --size 6 --at-least min_moves=4 --steps 20k
  try run --size 6 --count 100 --shard 0/1 -o shards
  try status shards
  try merge shards -o merged
  try report merged -o page
  grep -q '100 uniform boards' page/report.html
  # The harness around a user's solution must come from the program, not from the checkout.
  echo 'class Solution { public: int snakesAndLadders(vector<vector<int>>&) { return 1; } };' >one.cpp
  try compare --size 2 --count 5 --no-timing --solution one.cpp
  diff <(sort tried) <(subcommands | sort)
)

# Prints the first code block of docs/library.md that is in a language and holds a word.
from_manual() {
  awk -v fence="\`\`\`$1" -v word="$2" '
    inside && /^```/ { if (index(block, word)) { printf "%s", block; exit } inside = 0 }
    inside { block = block $0 "\n" }
    $0 == fence { inside = 1; block = "" }' "$source_root/docs/library.md"
}

# Builds the manual's examples with the CMakeLists.txt on standard input, and checks what they print.
# The arguments go to cmake.
build_example() {
  mkdir example
  cat >example/CMakeLists.txt
  from_manual cpp main >example/main.cpp
  from_manual cpp RunRequest >example/sweep.cpp
  printf '%s\n' 'add_executable(sweep sweep.cpp)' \
    'target_link_libraries(sweep PRIVATE ladders::ladders)' >>example/CMakeLists.txt
  cmake -S example -B example/build "$@"
  cmake --build example/build --parallel "$(nproc)"
  example/build/example | tee example.out
  diff <(from_manual text 'ok') <(sed 's/, [0-9.]* ns/, ... ns/' example.out)
  (cd example && build/sweep) | diff <(from_manual text 'at most') -
}
