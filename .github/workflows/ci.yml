name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # .ci/suite installs these only as root. The runner has Chrome and Node already.
      - name: Install Xvfb, Mesa, xdotool, QEMU and WebKitGTK
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends xvfb xauth xdotool libgl1 libglx-mesa0 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 qemu-user libwebkit2gtk-4.1-0 libegl-mesa0 xclip
      - run: bash .ci/run
        env:
          CHROMIUM: google-chrome
