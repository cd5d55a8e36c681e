#!/usr/bin/env bash
# Plays, resumes and serves with the Windows archive, and opens a sprite window, under Wine.
# Run it on a screen, such as that of tests/desktop.sh.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/toolchain.sh
for_windows --no-default-features --features desktop --example click
folder=$(mktemp -d)
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$folder"' EXIT
unzip -q dist/parlour-windows-x86_64.zip -d "$folder"
cp target/cross/x86_64-pc-windows-gnu/release/examples/click.exe "$folder/parlour"
cd "$folder/parlour"

# Wine 8 lacks the library that Rust takes random numbers from.
x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll -x c - -ladvapi32 << 'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
C

expect() {
  grep --quiet --fixed-strings "$1" <<< "$2" || { echo "No \"$1\" in: $2" >&2 && exit 1; }
  echo "ok: $1"
}

wineboot --init 2> /dev/null
expect 'Word: _ _ _ É' "$(printf 'café\r\ne\r\n' | wine parlour.exe hangman --players 2)"
expect 'Congratulations' "$(printf 'cafe\r\n' | wine parlour.exe resume)"
expect 'AppData/Local/parlour/parlour.db' "$(find "$WINEPREFIX" -name parlour.db)"
expect 'Word 1 of 12' "$(wine parlour.exe spell --list 'samples\space.txt' < /dev/null)"

exec {server}< <(wine parlour.exe serve --port 0)
read -r -u "$server" address
browse() { curl --silent --location --cookie cookies --cookie-jar cookies "$@"; }
expect 'Spell it' "$(browse "$address")"
expect '6 lives left' "$(browse --data '' "${address}new/hangman")"
for _ in 1 2 3; do read -r -u "$server" private_link; done
expect 'devices in' "$(browse "$private_link")"

exec {clicks}< <(timeout 120 wine click.exe; echo "Ended with $?")
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^My game$')
for _ in {1..30}; do
  xdotool mousemove --window "$window" 240 150 click 1
  read -r -t 1 -u "$clicks" click && break
done
expect 'Row 2, column 3' "$click"
wmctrl -c 'My game'
expect 'Ended with 0' "$(cat <&"$clicks")"
