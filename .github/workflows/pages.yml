# Tests and publishes dist/. In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests build the first release from its commit.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wuziqi
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/lib/toolchain.mjs') }}
      # It builds dist/ too, and nothing is published unless it passes.
      - run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
