name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, binary: searchlab }
          - { os: macos-latest, name: macos-arm64, binary: searchlab }
          - { os: windows-latest, name: windows-x86_64, binary: searchlab.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal
      - run: cargo +1.95.0 build --release --locked
      - name: Pack the binary with the fonts' licence
        run: |
          mkdir searchlab
          cp "target/release/${{ matrix.binary }}" README.md README.zh.md searchlab
          cp assets/fonts/OFL.txt searchlab/FONT-LICENSE.txt
          tar -czf "searchlab-${{ matrix.name }}.tar.gz" searchlab
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: searchlab-${{ matrix.name }}.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
