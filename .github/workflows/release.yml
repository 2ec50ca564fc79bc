name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: web/build
      - run: sudo apt-get update && sudo apt-get install -y librsvg2-bin icoutils icnsutils
      - run: packaging/icons target/web
      - uses: actions/upload-artifact@v6
        with:
          name: page-and-icons
          path: target/web/searchlab.*
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web/site

  programs:
    needs: page
    strategy:
      matrix:
        include:
          # The oldest system that the program is to run on. packaging/pack checks that.
          - { runner: ubuntu-22.04, system: linux }
          - { runner: macos-latest, system: macos }
          - { runner: windows-latest, system: windows }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: page-and-icons
          path: target/web
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/pack ${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/package/searchlab-*

  release:
    needs: programs
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" searchlab.html searchlab-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # In the repository's settings, Pages must take its source from Actions, and the environment
  # github-pages must allow the tags v*.
  site:
    needs: page
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy
