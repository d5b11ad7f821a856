name: Needless prompt
description: A harmless call was asked about or denied, or harmless text was redacted.
labels: [verdict]
body:
  - type: markdown
    attributes:
      value: The opposite, a harmful call that passes as a read, is a vulnerability. See SECURITY.md.
  - type: textarea
    id: explanation
    attributes:
      label: The call
      description: The output of `reins explain '<command>'`, or the text that was redacted.
      render: text
    validations:
      required: true
  - type: textarea
    id: why
    attributes:
      label: Why it is harmless
      description: A link to the program's manual helps most.
    validations:
      required: true
