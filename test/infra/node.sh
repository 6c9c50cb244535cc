#!/usr/bin/env bash
# Prints the path of a Node 24, which Lambda runs. The first time, it installs one from conda-forge.
set -euo pipefail
home="${XDG_CACHE_HOME:-$HOME/.cache}/turnpost/node24"
native="$home/native/bin/node"
emulated="$home/emulated"

for node in "$(command -v node)" "$native" "$emulated"; do
  if [[ "$("$node" --version 2>/dev/null)" == v24.* ]]; then echo "$node" && exit; fi
done
if ! command -v micromamba >/dev/null; then
  echo "Node 24 is needed. Install micromamba, or set LAMBDA_NODE to a Node 24 of your own." >&2
  exit 1
fi

create() { micromamba create --yes --quiet --override-channels --channel conda-forge "$@" >&2; }
if create --prefix "$home/native" nodejs=24; then echo "$native" && exit; fi

echo "conda-forge gave no Node 24 for $(uname -m), so its x86-64 build will run under QEMU, slowly." >&2
qemu=$(command -v qemu-x86_64) || { echo "Install qemu-user, or set LAMBDA_NODE." >&2 && exit 1; }
CONDA_OVERRIDE_GLIBC=2.28 create --prefix "$home/x86" --platform linux-64 nodejs=24 sysroot_linux-64=2.28
printf '#!/bin/sh\nexec "%s" -L "%s" "%s" "$@"\n' "$qemu" "$home/x86/x86_64-conda-linux-gnu/sysroot" "$home/x86/bin/node" >"$emulated"
chmod +x "$emulated"
echo "$emulated"
