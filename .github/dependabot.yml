# Actions are pinned to commits, so their updates have to be proposed.
version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/dsh-test]
    schedule:
      interval: monthly
