name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # The oldest Rust that Cargo.toml allows. A newer clippy would fail on lints of its own.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast

  advisories:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked cargo-audit@0.22.1
      - run: cargo audit

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The program needs a glibc as new as the one that it was built with.
          - { system: linux, os: ubuntu-22.04, file: yosumi }
          - { system: windows, os: windows-2025, file: yosumi.exe }
          - { system: macos, os: macos-15, file: yosumi }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked
      - name: The tag is the program's version
        run: test "$(target/release/yosumi --version)" = "yosumi ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/release/${{ matrix.file }}
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v5
        with:
          path: built
      - run: chmod +x built/linux/yosumi
      - run: >-
          scripts/package --linux built/linux/yosumi --msvc built/windows/yosumi.exe
          --macos built/macos/yosumi
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/dist
          if-no-files-found: error

  # The only job that may write. It runs none of the project's code, and a person publishes its draft.
  release:
    needs: [linux, test, advisories, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "yosumi ${GITHUB_REF_NAME#v}" ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
