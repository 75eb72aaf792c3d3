# Publishes the versions on main. CONTRIBUTING.md has the steps that come before.
name: Release

on: workflow_dispatch

concurrency: release

permissions:
  actions: read
  contents: write

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    environment: npm
    steps:
      - uses: actions/checkout@v5
      - name: Require that every changeset is in a version
        run: test -z "$(find .changeset -name '*.md')"
      - name: Require that CI has passed on this commit
        env:
          GH_TOKEN: ${{ github.token }}
        run: test -n "$(gh run list --workflow ci.yml --commit "$GITHUB_SHA" --status success)"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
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
