#!/usr/bin/env bash
# Checks the Debian package of a finished build, and FetchContent from the last commit. It installs
# the package on this machine and removes it again, and it builds the library once more.
# Usage: check.sh [BUILD_FOLDER]
build=$(realpath "${1:-$(dirname "$0")/../../build}")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

as_root=()
((EUID == 0)) || as_root=(sudo)

check_debian_package() {
  if dpkg-query -W -f='${db:Status-Status}' ladders 2>/dev/null | grep -qx installed; then
    echo "The package ladders is installed already, and this check would remove it." >&2
    exit 1
  fi
  cpack --config "$build/CPackConfig.cmake" -B "$scratch/package"
  local package=("$scratch"/package/ladders_*.deb) depends library owner
  depends=$(dpkg-deb --field "${package[0]}" Depends)
  echo "Depends: $depends"
  trap '"${as_root[@]}" dpkg --purge ladders; rm -rf "$scratch"' EXIT
  "${as_root[@]}" dpkg --install "${package[0]}"

  # The package of each library that the program names must be a dependency.
  for library in $(objdump -p /usr/bin/ladders | awk '$1 == "NEEDED" { print $2 }'); do
    owner=$(dpkg-query --search "*-linux-gnu*/$library" | sed -n '1s/:.*//p')
    [[ " $depends," == *" $owner"[\ ,]* ]]
  done
  PATH=/usr/bin:/bin run_every_subcommand
  from_manual cmake find_package | build_example
  rm -r example

  "${as_root[@]}" dpkg --purge ladders
  trap 'rm -rf "$scratch"' EXIT
  [[ ! -e /usr/bin/ladders && ! -e /usr/include/ladders ]]
}

check_fetch_content() {
  from_manual cmake FetchContent |
    sed "s|<url>|\"file://$source_root\"|; s|<commit>|$(git -C "$source_root" rev-parse HEAD)|" |
    build_example -G Ninja
  [[ -z $(find example/build -name '*_tests*' -o -name '*_bench*' -not -path '*-src/*') ]]
}

check_debian_package
check_fetch_content
echo "The Debian package and FetchContent work."
