import { computeSha256 } from './crypto.ts'

function stringifySorted(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(stringifySorted).join(',')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null'
  const members = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${stringifySorted(member)}`).join(',')}}`
}

/** The hexadecimal SHA-256 of a value as compact JSON, with keys sorted at every level. */
export function computeDigest(value: unknown): string {
  return computeSha256(stringifySorted(value))
}
