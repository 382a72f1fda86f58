# Builds all that a release is made of. For a tag such as v0.1.0, it puts them in a draft release.
# It publishes to no registry: docs/development.md has those steps.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      fail-fast: false
      matrix:
        # A program needs a C library as new as the one that it was built with, so Linux is old.
        runner: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.runner }}
          path: target/dist/*
          if-no-files-found: error

  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo package --locked --workspace
      - run: npm pack
        working-directory: www
      - name: Play a match from an installed copy
        run: |
          cargo install --locked --git "file://$PWD" --rev "$GITHUB_SHA" --root "$RUNNER_TEMP" tickreel
          cd "$RUNNER_TEMP"
          bin/tickreel match deathmatch --out trial.replay
          bin/tickreel verify trial.replay
      - name: Gather the packages that are for publishing
        run: |
          mkdir packages
          mv www/tickreel-*.tgz target/package/tickreel-*.crate packages
          rm packages/tickreel-{bare,fuzz,web}-*.crate
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [test, archive, packages]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Check that the tag is the version, and that the changelog has it
        run: |
          version="${GITHUB_REF_NAME#v}"
          test -f "release/tickreel-$version.crate"
          awk -v version="$version" '/^## / { keep = $2 == version; next } keep' CHANGELOG.md > notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md release/*
        env:
          GH_TOKEN: ${{ github.token }}
