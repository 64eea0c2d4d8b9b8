#!/usr/bin/env bash
# Puts the packages of package-lock.json in build-node/, unless they are there.
set -euo pipefail
cd "$(dirname "$0")"
folder=../../../../build-node

if ! cmp -s package-lock.json $folder/installed.json; then
  mkdir -p $folder
  cp package.json package-lock.json $folder
  (cd $folder && npm ci --ignore-scripts --no-audit --no-fund >&2)
  cp package-lock.json $folder/installed.json
fi
