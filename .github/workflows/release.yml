name: Release

on:
  workflow_run:
    workflows: [Test]
    branches: [main]
    types: [completed]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  # Keeps a pull request with the next versions. Once that is merged, publishes them.
  packages:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-24.04
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    env:
      NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: ./.github/actions/prepare
      - id: changesets
        uses: changesets/action@v2
        with:
          version-script: npm run changeset -- version
          publish-script: npm run changeset -- publish
          create-github-releases: false
          push-git-tags: true
      - if: steps.changesets.outputs.published == 'true'
        run: |
          npm run tarball
          npm publish ./release/pi-workbench-*.tgz
          version=$(node bin/pi-workbench.mjs --version)
          gh release create "v$version" --draft --target "$(git rev-parse HEAD)" --notes-file apps/desktop/CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

  installers:
    needs: packages
    if: needs.packages.outputs.published == 'true'
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - uses: ./.github/actions/prepare
      # A secret that is not set is empty, and electron-builder would read that as a certificate's path.
      - run: |
          [ -n "$CSC_LINK" ] || unset CSC_LINK
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK
          npm run installers -- --publish always
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}

  # Installed apps see a release only when every system's files are in it.
  announce:
    needs: installers
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - run: gh release edit "v$(node bin/pi-workbench.mjs --version)" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
