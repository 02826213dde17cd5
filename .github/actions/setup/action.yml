name: Set up
description: Node, faster build tools, and the caches that the npm scripts fill.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - run: sudo apt-get update -qq && sudo apt-get install -y -qq ccache ninja-build lld
      shell: bash
    - name: Cache the toolchain and library sources
      uses: actions/cache@v5
      with:
        path: |
          ~/.cache/molehold/*
          !~/.cache/molehold/tidy
        key: tools-${{ github.job }}-${{ hashFiles('emsdk-version.txt', 'cmake/libraries.json', 'scripts/setup/**') }}
    - name: Cache compiled files and lint results
      uses: actions/cache@v5
      with:
        path: |
          ~/.cache/ccache
          ~/.cache/molehold/tidy
        key: results-${{ github.job }}-${{ github.sha }}
        restore-keys: results-${{ github.job }}-
