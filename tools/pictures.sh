#!/usr/bin/env bash
# Makes the README's pictures from the real program. Needs Chromium and Node.js.
set -euo pipefail
cd "$(dirname "$0")/.."

npm ci --prefix tests/browser
cargo build
cargo run --example pictures
node tests/browser/pictures.js
