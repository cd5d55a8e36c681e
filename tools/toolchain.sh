# shellcheck shell=bash
# Sourced by the scripts that build for other platforms. It defines `cross`, which is cargo with a
# toolchain that has their targets: rustup's where it can add them, and else one from conda-forge.

toolchain_path=$PATH
if ! rustup target add wasm32-unknown-unknown aarch64-apple-darwin 2> /dev/null; then
  version=1.96.0
  folder=${PARLOUR_TOOLCHAIN:-$HOME/.cache/parlour/rust-$version}
  [[ -x $folder/bin/cargo ]] || micromamba create --yes --quiet --prefix "$folder" --channel conda-forge \
    {rust,rust-src,rust-std-wasm32-unknown-unknown,rust-std-aarch64-apple-darwin}=$version
  toolchain_path=$folder/bin:$PATH
fi

# SQLite is C, and needs a compiler that knows WebAssembly.
export CC_wasm32_unknown_unknown=${CC_wasm32_unknown_unknown:-clang-16}
export AR_wasm32_unknown_unknown=${AR_wasm32_unknown_unknown:-llvm-ar-16}
export SQLITE_WASM_RS_FLAGS="-USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_SESSION -USQLITE_ENABLE_DBSTAT_VTAB"

cross() {
  PATH=$toolchain_path CARGO_TARGET_DIR=target/cross CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=/usr/bin/cc cargo "$@"
}

# A release build for Windows. Where its standard library cannot be installed, that is built too.
for_windows() {
  if rustup target add x86_64-pc-windows-gnu 2> /dev/null; then
    cross build --locked --release --target x86_64-pc-windows-gnu "$@"
  else
    RUSTC_BOOTSTRAP=1 cross build --locked --release --target x86_64-pc-windows-gnu -Zbuild-std "$@"
  fi
}
