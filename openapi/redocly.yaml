extends:
  - recommended-strict
  - diff-recommended
rules:
  # The project has not chosen a licence.
  info-license: off
  info-license-strict: off
  # By default it would close each `then` too. Request schemas close themselves.
  no-invalid-media-type-examples:
    severity: error
    allowAdditionalProperties: true
diff:
  # Every enum is a request's. A reply holds a new value only in the state of a game that asked for it.
  enum-values-added: minor
