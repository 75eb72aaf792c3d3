name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:24-bookworm
      # Some test hosts have mounts of their own, and killed processes need an init to reap them.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # The suites that need Linux (its accounts, mounts and nss_wrapper) say so and are skipped.
      - run: CI=false npx -y pnpm@12.31.0 test

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx -y pnpm@12.31.0 build
      - name: The tests that need no POSIX host
        run: npx -y pnpm@12.31.0 exec vitest run packages/core /src/
      - name: The Windows dialect, on Windows PowerShell and cmd.exe
        run: npx -y pnpm@12.31.0 test:windows
      - name: The CLI and its daemon
        shell: bash
        run: |
          test "$(node apps/cli/dist/main.mjs run -n -- echo hi | tr -d '\r')" = hi
          node apps/cli/dist/main.mjs run -n -- 'exit 42' || code=$?
          test "${code:-0}" = 42
          node apps/cli/dist/main.mjs daemon stop
