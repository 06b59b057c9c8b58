name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            program: werewolf-moderator-cli.exe
          - system: macos-latest
            program: werewolf-moderator.app/Contents/MacOS/werewolf-moderator
          # The oldest that Qt allows, since a Linux build needs a glibc as new as its builder's.
          - system: ubuntu-22.04
            program: werewolf-moderator
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      UV_PYTHON: "3.11"
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libpulse0 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
      - run: uv sync --locked --group package
      - name: Test
        run: uv run --no-sync pytest
      - name: Build
        run: uv run --no-sync python resources/packaging/build.py
      - name: Run what was built
        env:
          PROGRAM: dist/werewolf-moderator/${{ matrix.program }}
        run: |
          "$PROGRAM" --version
          "$PROGRAM" boards --data-dir "$RUNNER_TEMP/data"
          "$PROGRAM" script classic_12 --audio "$RUNNER_TEMP/night.wav" --data-dir "$RUNNER_TEMP/data"
      # An artifact alone would lose the links, the right to execute and the empty data folder.
      - name: Pack
        run: tar -czf "werewolf-moderator-$RUNNER_OS.tar.gz" -C dist werewolf-moderator
      - uses: actions/upload-artifact@v5
        with:
          name: werewolf-moderator-${{ runner.os }}
          path: werewolf-moderator-*.tar.gz
          if-no-files-found: error
