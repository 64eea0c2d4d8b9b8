#!/usr/bin/env bash
# Makes the studies in this folder again: the named ones, or else all of them.
# Usage: results/make.sh [STUDY]...
set -euo pipefail
results=$(realpath "$(dirname "$0")")
PATH=$(realpath "$results/.."/build):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Keeps a study's table and the named plots. Usage: keep STUDY TABLE PLOT...
keep() {
  cp "$1/$2" "$results/$1.csv"
  for plot in "${@:3}"; do cp "$1/plots/$plot.svg" "$results/$1-${plot%%-*}.svg"; done
}

by-size() {
  ladders run --size 4..30:2 --count 5k --metrics min_moves,expected_moves --no-rows -o by-size
  keep by-size summary.csv min_moves-by-size expected_moves-by-size
}

growth() {
  ladders run --size 10,20,50,100,200,500,1000 --count 40 --metrics min_moves,expected_moves \
    --no-rows -o growth
  keep growth summary.csv min_moves-by-size expected_moves-by-size
}

by-jumps() {
  ladders run --size 10 --ladders 0..18:3 --snakes 0..18:3 --count 40k \
    --metrics min_moves,expected_moves --no-rows -o by-jumps
  keep by-jumps summary.csv min_moves-by-ladders-and-snakes expected_moves-by-ladders-and-snakes
}

unsolvable() {
  ladders run --size 6,10,20,40,80 --snakes 0%..40%:4% --count 10k --metrics min_moves --no-rows \
    -o unsolvable
  cp unsolvable/shares.csv "$results/unsolvable.csv"
  cp unsolvable/plots/unsolvable-by-snakes.svg "$results/unsolvable.svg"
}

small-families() {
  ladders run --generator exhaustive --size 3..5 --ladders 0..2 --snakes 0..1 \
    --metrics min_moves,expected_moves --no-rows -o small-families
  keep small-families summary.csv min_moves-by-size expected_moves-by-size
}

hardest() {
  for metric in min_moves expected_moves; do
    ladders search --size 10 --maximize $metric --steps 2M -o $metric.jsonl
    ladders show $metric.jsonl --path -o "$results/hardest-$metric.svg"
  done
  cat min_moves.jsonl expected_moves.jsonl >"$results/hardest.jsonl"
  ladders solve "$results/hardest.jsonl" --metrics all -o "$results/hardest.csv"
}

tails() {
  for aim in min_moves=19 expected_moves=1000; do
    metric=${aim%=*}
    ladders rare --size 10 --at-least $aim -o "tail-$metric" >"$results/tails-$metric.csv"
    cp "tail-$metric/plots/tail.svg" "$results/tails-$metric.svg"
  done
}

solvers() {
  ladders compare --size 6,10,20,40,100 -o solvers
  keep solvers compare.csv time-by-size
  cp solvers/compare.json "$results/solvers.json"
}

studies=(by-size growth by-jumps unsolvable small-families hardest tails solvers)
(($# > 0)) || set -- "${studies[@]}"
for study in "$@"; do
  if [[ " ${studies[*]} " != *" $study "* ]]; then
    echo "There is no study named $study. The studies are: ${studies[*]}." >&2
    exit 2
  fi
  "$study"
done
