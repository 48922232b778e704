# For a tag such as v0.2.0, attaches the built files to a draft release. Nothing is public until a
# maintainer publishes the draft, and nothing goes to a registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Install what the tests of the relay and of the layouts need
        run: sudo apt-get update && sudo apt-get install -y redis-server fonts-noto-cjk
      - name: Build and test
        run: npm test
        env:
          # As in pages.yml, this is the browser whose sandbox works here.
          CHROMIUM: /usr/bin/google-chrome
      - name: Pack the package and the site
        run: |
          mkdir release
          npm pack --pack-destination release
          node tools/cli.mjs copy wuziqi
          cp LICENSE-* wuziqi
          zip -r "release/wuziqi-site-${GITHUB_REF_NAME#v}.zip" wuziqi
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: release

  pbrain:
    strategy:
      matrix:
        # The oldest Ubuntu on offer, so that the program runs with an older C library.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: cargo install --locked --path . --bin pbrain-wuziqi --root installed
      - name: Try it, and pack it
        run: |
          printf 'START 15\nINFO max_node 1000\nBEGIN\n' | installed/bin/pbrain-wuziqi | grep '^[0-9]*,[0-9]'
          cp LICENSE-* installed/bin
          mkdir release
          cd installed/bin
          7z a "../../release/pbrain-wuziqi-${GITHUB_REF_NAME#v}-$RUNNER_OS-$RUNNER_ARCH.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: pbrain-${{ matrix.os }}
          path: release

  draft:
    needs: [web, pbrain]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
