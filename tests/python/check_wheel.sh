#!/usr/bin/env bash
# Builds the wheel, installs it in a clean environment, and runs the main job outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH

touch started
"$root/tools/wheel.sh"
"$root/build-venv/bin/python" -m venv venv
venv/bin/pip install --quiet --no-compile --disable-pip-version-check \
  "$(find "$root/dist" -name 'ladders-*.whl' -newer started)"

# The loader logs every library that it starts, those opened later by TBB among them.
logged() { LD_DEBUG=libs LD_DEBUG_OUTPUT=$scratch/loader "$@"; }
logged venv/bin/ladders run --size 10 --count 100k --threads 2 --compress -o night
test -s night/report.html
logged venv/bin/python - <<'PYTHON'
import importlib.resources
import ladders

boards = ladders.generate(size=10, count=100_000, threads=2)
moves = ladders.solve(boards, "min_moves", threads=2)
assert (moves == ladders.load_run("night").rows()["min_moves"]).all()
for name in "py.typed", "_core.pyi":
    assert (importlib.resources.files("ladders") / name).is_file()
PYTHON

sed -n 's/.*calling init: //p' loader.* | sort -u >loaded
grep -q "^$scratch/venv/.*/libtbb" loaded
if grep -v "^$scratch/venv/" loaded | grep -E '/lib(boost|tbb|hwy|gmp|simdjson|yaml|fmt|zstd|xxhash)'; then
  echo "The wheel took those from the system." >&2
  exit 1
fi
# Python itself loads zlib, so for that one we ask what our files name.
readelf -d venv/lib/*/site-packages/{ladders/_core*.so,ladders.scripts/ladders} >needed
if grep -F '[libz.so' needed; then
  echo "The wheel needs the system's zlib." >&2
  exit 1
fi
for licence in libgmp-dev.txt LGPL-3 GPL-3 libtbb-dev.txt boost.txt nanobind.txt; do
  test -s venv/lib/*/site-packages/ladders/licenses/"$licence"
done
echo "The wheel works."
