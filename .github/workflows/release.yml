# Publishes the versions on main. CONTRIBUTING.md has the steps that come before.
name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  check:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    container:
      image: node:24-bookworm
      # The tests mount folders for their odd hosts, and expect orphans to be reaped.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - name: Require that every changeset is in a version
        run: test -z "$(find .changeset -name '*.md')"
      - run: .ci/run

  publish:
    needs: check
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - run: npx -y pnpm@12.31.0 build
      - name: Publish and tag
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          npx -y pnpm@12.31.0 exec changeset publish
          git push --tags
