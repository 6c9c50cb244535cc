#!/usr/bin/env bash
# Runs the storage tests, and a game driven by a real stream, against moto. The first time, it installs moto from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/../.."
export AWS_EC2_METADATA_DISABLED=true
home="${XDG_CACHE_HOME:-$HOME/.cache}/turnpost/moto"
python="${MOTO_PYTHON:-$home/bin/python}"

if ! "$python" -c "import moto.server" 2>/dev/null; then
  if [ -n "${MOTO_PYTHON:-}" ] || ! command -v micromamba >/dev/null; then
    echo "moto is needed. Set MOTO_PYTHON to a Python that has moto[server], or unset it and install micromamba." >&2
    exit 1
  fi
  forge=(--override-channels --channel conda-forge)
  # On arm64 some of moto's dependencies have no build. DynamoDB needs none of those, so moto is installed by itself.
  micromamba create --yes --quiet "${forge[@]}" --prefix "$home" \
    python boto3 flask flask-cors cryptography requests responses xmltodict jinja2 python-dateutil pyyaml
  package=$(micromamba search "${forge[@]}" --json moto=5.1.22 | node -p 'JSON.parse(fs.readFileSync(0)).result.pkgs[0].url')
  micromamba install --yes --quiet --prefix "$home" "$package"
fi

port=$("$python" -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
log=$(mktemp)
"$python" -m moto.server -H 127.0.0.1 -p "$port" >"$log" 2>&1 &
moto=$!
trap 'kill "$moto" 2>/dev/null; rm "$log"' EXIT
until grep -q "Running on" "$log"; do
  kill -0 "$moto" || { cat "$log" >&2 && exit 1; }
  sleep 0.2
done
TEST_DYNAMODB_ENDPOINT="http://127.0.0.1:$port" npx vitest run --root . --config test/moto/vitest.config.ts
