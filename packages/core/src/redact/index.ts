export { holdSecret } from './known-secrets.ts'
export { findPlaceholders, formatPlaceholder } from './placeholder.ts'
export { redact } from './redact.ts'
export { redactValue } from './structured.ts'
