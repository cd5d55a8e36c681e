name: Attach the downloads to a release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux, so that the program runs on the most.
          - { os: ubuntu-22.04, parts: linux }
          - { os: ubuntu-24.04, parts: site windows, packages: clang-16 llvm-16 esbuild gcc-mingw-w64-x86-64 }
          - { os: macos-14, parts: macos }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install --yes ${{ matrix.packages }}
      - run: rustup update stable && tools/dist.sh ${{ matrix.parts }}
      - run: gh release upload "$TAG" dist/parlour* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
