# Builds the packages of every system. A tag such as v1.2.0 also drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a program needs at least the C library that it was built with.
        runner: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      # So that the program needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Check the notices
        if: runner.os == 'Linux'
        run: python packaging/notices.py --check
      - run: python packaging/build.py
      - name: Export a proposal
        run: target/release/rackwright-cli export projects/256-gpu-infiniband.ron -o "$RUNNER_TEMP/proposal.pdf"
      - name: Try the packages
        if: runner.os == 'Linux'
        run: packaging/linux/try.sh target/packages target/release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/packages/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum rackwright* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes rackwright* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
