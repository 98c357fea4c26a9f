name: Prepare
description: Node, the system packages that the tests use, and a build
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 24
        registry-url: https://registry.npmjs.org
    - if: runner.os == 'macOS'
      run: brew install tmux ripgrep
      shell: bash
    - run: npm run setup
      shell: bash
