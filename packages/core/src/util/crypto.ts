// Loaded on first use: importing node:crypto adds about a sixth to Node's start-up time, and not every command needs
// it.
const loadCrypto = () => process.getBuiltinModule('node:crypto')

export function computeSha256(data: string | Uint8Array, encoding: 'hex' | 'base64' = 'hex'): string {
  return loadCrypto().hash('sha256', data, encoding)
}

export function createRandomText(byteCount: number, encoding: 'hex' | 'base64url'): string {
  return loadCrypto().randomBytes(byteCount).toString(encoding)
}
