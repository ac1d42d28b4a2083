# A tag such as v0.1.0 makes a release with every download, and publishes the studio on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency:
  group: release

defaults:
  run:
    shell: bash

env:
  # The version that the tests are run with.
  RUST: "1.95.0"

jobs:
  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: packaging/source dist
      - name: Check that the tag is the version in Cargo.toml
        run: ls "dist/puzzlebook-${GITHUB_REF_NAME#v}-source.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: download-source
          path: dist/*

  archive:
    name: ${{ matrix.name }}
    needs: source
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a glibc as new as the one that it was linked with. This image's is 2.28.
          - { name: linux, runner: ubuntu-latest, container: quay.io/pypa/manylinux_2_28_x86_64 }
          # Windows does not come with Visual C++'s runtime, so it is linked in.
          - { name: windows, runner: windows-latest, flags: -C target-feature=+crt-static }
          - { name: macos-apple, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: matrix.container
        name: Use the image's newer Python
        run: echo /opt/python/cp312-cp312/bin >>"$GITHUB_PATH"
      - uses: dtolnay/rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST }}
      - name: Build the download, and try it
        env:
          FLAGS: ${{ matrix.flags }}
        run: |
          # Panic messages name each crate's source file, which is under Cargo's home.
          crates=${CARGO_HOME:-$HOME/.cargo}
          if [ "$RUNNER_OS" = Windows ]; then crates=$(cygpath --windows "$crates"); fi
          export RUSTFLAGS="$FLAGS --remap-path-prefix=$crates=cargo --remap-path-prefix=$GITHUB_WORKSPACE=."
          archive=$(packaging/archive dist)
          python packaging/try_archive.py "$archive" --without "$crates" --without "$GITHUB_WORKSPACE"
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.name }}
          path: dist/*

  site:
    needs: source
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: dtolnay/rust-toolchain@v1
        with:
          toolchain: ${{ env.RUST }}
          targets: wasm32-unknown-unknown
      - run: packaging/web "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  release:
    needs: [archive, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum puzzlebook-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" puzzlebook-* SHA256SUMS --verify-tag \
            --title "puzzlebook ${GITHUB_REF_NAME#v}" \
            --notes "Unpack the download for your system, and read its README.txt."

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
