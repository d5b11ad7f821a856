# A patch replaces a row's whole config, so the host's own presets are restated.
- id: permission
  config:
    presets:
      read-only: { sandbox: read-only, approval: ask }
      workspace-write: { sandbox: workspace-write, approval: ask }
      # Of two presets with the same settings, the host falls back on the first. This one must be chosen by name.
      approve-for-me:
        sandbox: workspace-write
        approval: ask
        name: Approve for me
        description: Workspace Write, with a model to review what would have prompted.
      danger-full-access: { sandbox: danger-full-access, approval: never }

- insert:
    - id: dsh-approve-for-me
      name: '@dsh-reins/approve-for-me'
