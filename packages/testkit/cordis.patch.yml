- insert:
    - id: tool-dsh-testkit
      name: '@dsh-reins/testkit/plugin'
