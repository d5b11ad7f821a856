name: Bug
description: Something fails, or does not do what the docs say.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: If a secret leaked, or a call got past a deny or an ask, report it privately instead. See SECURITY.md.
  - type: dropdown
    id: package
    attributes:
      label: Package
      multiple: true
      options: [acp-govern, approve-for-me, asc-tools, testkit, cli, gateway, core]
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: Of the package, dsh, Node and your system; for asc-tools, also of asc.
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: What you did, what happened, and what you expected
    validations:
      required: true
  - type: textarea
    id: output
    attributes:
      label: Output
      description: From `/acp`, `/asc-doctor` or the gate's report.md. Read it for anything private first.
      render: text
