# Publishes the package, the two zips and the site, for a tag such as v0.1.0. docs/architecture.md says what it needs.
name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: publish

jobs:
  build:
    runs-on: ubuntu-24.04
    # The tests take their browsers and WordPress from Debian.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - name: Test, which also writes release/
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
          .ci/run wordpress
      - run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            release/*.zip
            release/*.tgz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: release/site

  package:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # Trusted publishing: the registry knows this workflow, so there is no token to keep.
      - name: Publish, as from this repository
        run: |
          tar -xzf ./*.tgz
          cd package
          npm pkg set repository.type=git repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm publish --ignore-scripts

  downloads:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip ./*.tgz --verify-tag --notes 'CHANGELOG.md has the steps to upgrade.'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
