name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/prepare
      - name: Let bubblewrap and Electron make user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: npm test
      - name: Download Electron
        if: ${{ !cancelled() }}
        run: node apps/desktop/node_modules/electron/install.js
      - name: Run the real Electron
        if: ${{ !cancelled() }}
        working-directory: apps/desktop
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npx playwright test electron.spec
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: apps/desktop/test-results
