#!/usr/bin/env bash
# Installs a finished build, moves it, and uses each part. Usage: install_test.sh BUILD_FOLDER
build=$(realpath "$1")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# Naming the component spares the install_manifest.txt of a real installation.
cmake --install "$build" --component Unspecified --prefix "$scratch/first place" >/dev/null
prefix="$scratch/its place"
mv "first place" "$prefix"
PATH=$prefix/bin:$PATH
[[ $(command -v ladders) == "$prefix/bin/ladders" ]]
run_every_subcommand

if command -v man >/dev/null; then
  MANWIDTH=100 man --warnings -l "$prefix/share/man/man1/ladders.1" >manual 2>warnings
  diff /dev/null warnings
  for command in $(subcommands); do
    grep -q "ladders $command " manual
    for option in $(ladders "$command" --help | grep -oP '^  (-o, )?\K--[a-z-]+'); do
      grep -q -e "$option" manual
    done
  done
fi

# Prints what bash offers for the last of the words.
offers() {
  bash -c 'source "$0"; COMP_WORDS=(ladders "$@"); COMP_CWORD=$#; _ladders; echo "${COMPREPLY[*]}"' \
    "$prefix/share/bash-completion/completions/ladders" "$@"
}
[[ $(offers rep) == report ]]
[[ $(offers run --time) == --time-limit ]]
[[ $(offers run --size 10 --overshoot b) == bounce ]]
[[ $(offers solve --metrics paths,min) == paths,min_moves ]]
[[ $(offers solve boards) == '' ]]

# No public header may lean on a private one.
if grep -h '#include "' "$prefix"/include/ladders/* | grep -v '"ladders/'; then exit 1; fi
from_manual cmake find_package | build_example -DCMAKE_PREFIX_PATH="$prefix"
