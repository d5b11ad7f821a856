export const DEFAULT_TENANT = 'default'

/** A tenant, user or scope name. Names are stored in lower case, so that policy matching is case-insensitive. */
export const NAME_PATTERN = /^[\p{L}\p{N}][\p{L}\p{N}._:@+-]{0,127}$/u
export const NAME_REQUIREMENT =
  'must be up to 128 letters, digits or any of . _ : @ + -, and start with a letter or digit'
