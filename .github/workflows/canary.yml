name: Canary

on:
  schedule:
    - cron: 23 3 * * *
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dsh:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: bash scripts/release/allow-bubblewrap.sh
      - run: npx -y pnpm@12.31.0 canary
      - if: failure()
        uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: reports
          path: .dsh-testkit/runs
          include-hidden-files: true

  asc:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: brew update && brew install asc
      - name: Compare the catalogue with the newest asc, and run the jobs on it against the mock API
        run: ASC_CONTRACT_BINARY="$(brew --prefix)/bin/asc" npx -y pnpm@12.31.0 test packages/asc-tools
