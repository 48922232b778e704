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
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wuziqi
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/lib/toolchain.mjs') }}
      - name: Install what the tests of the relay and of the layouts need
        run: sudo apt-get update && sudo apt-get install -y redis-server fonts-noto-cjk
      - name: Build and test
        run: npm test
        env:
          # The runner's `chromium` is an unpacked snapshot, to which AppArmor denies the user
          # namespaces that its sandbox needs. Ubuntu has a profile that grants them to Chrome.
          CHROMIUM: /usr/bin/google-chrome
      - id: pages
        uses: actions/configure-pages@v5
      - name: Give the preview picture its whole address
        run: |
          sed -i "s|property=\"og:image\" content=\"|&${SITE%/}/|" dist/index.html
          grep -F "content=\"${SITE%/}/" dist/index.html
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
