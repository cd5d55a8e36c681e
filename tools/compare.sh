#!/usr/bin/env bash
# Measures the word engine beside its peers, in one run. Needs Debian's an, wamerican and hyperfine.
set -euo pipefail
cd "$(dirname "$0")/.."

PATH=$PATH:/usr/games
cargo build --release
cargo bench --bench words
parlour=$PWD/target/release/parlour
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

"$parlour" words accepted > built-in
for ending in '' {a..i}; do sed "s/\$/$ending/" built-in; done > tenfold

an -w -m 4 -d built-in conquistador | sort > theirs
"$parlour" anagram conquistador | sort | cmp - theirs
"$parlour" anagram conquistador --dict built-in | sort | cmp - theirs
echo "parlour and an find the same $(wc -l < theirs) words. CPU time is User plus System:"
hyperfine --shell none --warmup 3 --style basic \
  --command-name "parlour" "'$parlour' anagram conquistador" \
  --command-name "an" "an -w -m 4 -d built-in conquistador" \
  --command-name "parlour --dict" "'$parlour' anagram conquistador --dict built-in" \
  --command-name "parlour --dict, ten times the words" "'$parlour' anagram conquistador --dict tenfold"
