- insert:
    - id: asc-tools
      name: '@dsh-reins/asc-tools'
