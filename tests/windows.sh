#!/usr/bin/env bash
# Plays, resumes and serves with the Windows archive, under Wine.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(mktemp -d)
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$folder"' EXIT
unzip -q dist/parlour-windows-x86_64.zip -d "$folder"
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
