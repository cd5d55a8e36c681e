name: Attach the downloads to a release

on:
  release:
    types: [published]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  TAG: ${{ github.event.release.tag_name }}

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes clang-16 llvm-16 esbuild gcc-mingw-w64-x86-64
      - run: rustup update stable && tools/dist.sh site windows
      - uses: actions/upload-artifact@v4
        with: { name: homework, path: dist/homework.html }
      - run: gh release upload "$TAG" dist/parlour* --clobber

  unix:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux, so that the program runs on the most.
          - { os: ubuntu-22.04, part: linux }
          - { os: macos-14, part: macos }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: homework, path: dist }
      - run: rustup update stable && tools/dist.sh ${{ matrix.part }}
      - run: gh release upload "$TAG" dist/parlour* --clobber
