name: Idea
description: Something that Reins should do.
labels: [enhancement]
body:
  - type: textarea
    id: need
    attributes:
      label: What you are trying to do, and what stands in the way
    validations:
      required: true
  - type: textarea
    id: proposal
    attributes:
      label: What would help
