# Builds every archive and both phone apps. A tag such as v1.0.0 also drafts a release of the archives.
name: Build

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archives:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the latest tag
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make dist
      - run: make dist-check
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist/release/*
          if-no-files-found: error

  # Each program runs on its own system, away from the source.
  run:
    needs: archives
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: linux-amd64, runner: ubuntu-24.04, unpack: tar xzf, program: glasswick}
          - {target: linux-arm64, runner: ubuntu-24.04-arm, unpack: tar xzf, program: glasswick}
          - {target: windows-amd64, runner: windows-2025, unpack: 7z x, program: glasswick.com}
          - {target: macos-arm64, runner: macos-26, unpack: unzip, program: Glasswick.app/Contents/MacOS/glasswick}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Check the built-in pack
        shell: bash
        run: |
          ${{ matrix.unpack }} glasswick-*-${{ matrix.target }}.*
          cd glasswick-*-${{ matrix.target }}
          ./${{ matrix.program }} --version
          ./${{ matrix.program }} check --all-pairs

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - id: gradle
        name: Read Gradle's version from the project
        run: sed -n 's/^distributionUrl=.*gradle-\(.*\)-bin.zip$/version=\1/p' mobile/android/gradle/wrapper/gradle-wrapper.properties >>"$GITHUB_OUTPUT"
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: ${{ steps.gradle.outputs.version }}
      - run: make android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/android/*
          if-no-files-found: error

  ios:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make ios
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          path: dist/ios/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: run
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
