- insert:
    - id: acp-govern
      name: '@dsh-reins/acp-govern'
