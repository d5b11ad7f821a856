name: CI

# On main, release.yml calls this.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:26-bookworm
      # The suites start bubblewrap and a Docker daemon of their own.
      options: --privileged --init
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: echo "REINS_NODE_24=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        dsh: [0.2.2-rc.5, 0.4.0-rc.2, 0.4.1-alpha.2] # the job above runs 0.1.0-rc.8
        include:
          - { os: macos-latest, dsh: 0.4.1-alpha.2 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      DSH_TESTKIT_HOST: ${{ matrix.dsh }}
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 26
          package-manager-cache: false
      - if: runner.os == 'Linux'
        run: bash scripts/release/allow-bubblewrap.sh
      # Suites whose program is missing may skip here.
      - run: CI=false npx -y pnpm@12.31.0 test
      - if: runner.os == 'Linux'
        run: npx -y pnpm@12.31.0 gate

  gate:
    strategy:
      fail-fast: false
      matrix:
        include:
          - plugin: acp-govern
          - { plugin: approve-for-me, config: packages/approve-for-me/dsh-testkit.yaml }
          - { plugin: asc-tools, config: packages/asc-tools/dsh-testkit.yaml }
          - { plugin: testkit, config: packages/testkit/dsh-testkit.yaml }
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: npx -y pnpm@12.31.0 tarballs
      # The Action rebuilds the testkit in place, so it gets a tarball that was packed before.
      - run: mv tarballs/dsh-reins-"$PLUGIN"-*.tgz "$RUNNER_TEMP/$PLUGIN.tgz"
        env:
          PLUGIN: ${{ matrix.plugin }}
      - uses: ./.github/actions/dsh-test
        with:
          plugin: ${{ runner.temp }}/${{ matrix.plugin }}.tgz
          dsh-version: 0.1.0-rc.8
          config: ${{ matrix.config }}
