#!/usr/bin/env bash
# Usage: licences.sh PYTHON FOLDER
# Copies the licences of all that a wheel carries, header-only libraries too, into FOLDER.
set -euo pipefail
python=$1
folder=$2
mkdir -p "$folder"

nanobind=$("$python" -c 'import nanobind; print(nanobind.__path__[0])')
cp "$nanobind"-*.dist-info/licenses/LICENSE "$folder/nanobind.txt"
sed '/\*\//q' "$nanobind/ext/robin_map/include/tsl/robin_map.h" >"$folder/robin-map.txt"

if ! command -v dpkg-query >/dev/null; then
  echo "This is not a Debian system: add the libraries' licences before you share the wheel." >&2
  exit 0
fi

mapfile -t packages < <(grep -e '^[^#]*-dev$' "$(dirname "$0")/../tools/packages/program.txt")
for package in "${packages[@]}"; do
  # Boost's packages only point to those of one version, which have the licence.
  [[ $package != libboost-* ]] || package=$(dpkg-query -W -f='${Depends}' "$package" | cut -d' ' -f1)
  cp "/usr/share/doc/$package/copyright" "$folder/${package/#libboost*/boost}.txt"
  dpkg-query -W -f='${source:Package} ${source:Version}\n' "$package"
done | sort -u >"$folder/debian-sources.txt"

# Debian's files refer to the common licences and do not repeat them. LGPL-3 builds on GPL-3.
cp /usr/share/common-licenses/{Apache-2.0,BSD,CC0-1.0,GPL-1,GPL-2,GPL-3,LGPL-3} "$folder"
