#!/usr/bin/env bash
# Runs a command on a virtual screen with a window manager. Without one, it tests the desktop window.
set -euo pipefail
cd "$(dirname "$0")/.."
(($#)) || set -- cargo test --locked --no-default-features --features desktop -- --test-threads 1

# shellcheck disable=SC2016 # The inner shell expands these.
xvfb-run --auto-servernum --server-args '-screen 0 1920x1080x24 -noreset' bash -c '
  openbox &> /dev/null &
  timeout 30 bash -c "until wmctrl -l &> /dev/null; do sleep 0.1; done"
  "$@"' - "$@"
