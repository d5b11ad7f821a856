import type { ProgramTables } from '../analysis/invocation.ts'
import {
  defineFileReader,
  defineQuery,
  DELETES,
  DESTROYS_RESOURCE,
  PRINTS_CREDENTIAL,
  REMOTE,
  REMOTE_WRITE,
} from './define.ts'

export const createSecretTables = (): ProgramTables => ({
  vault: {
    is: REMOTE,
    syntax: 'long',
    flags: '*',
    commands: {
      read: PRINTS_CREDENTIAL,
      delete: DESTROYS_RESOURCE,
      'kv secrets': {
        is: REMOTE,
        commands: {
          get: PRINTS_CREDENTIAL,
          'delete destroy disable': DESTROYS_RESOURCE,
          metadata: { is: REMOTE, commands: { delete: DESTROYS_RESOURCE } },
        },
      },
    },
  },
  op: {
    is: REMOTE,
    flags: '*',
    commands: {
      read: PRINTS_CREDENTIAL,
      'item vault document': { is: REMOTE, commands: { get: PRINTS_CREDENTIAL, 'delete rm': DESTROYS_RESOURCE } },
    },
  },
  doppler: {
    is: REMOTE,
    commands: {
      secrets: { is: PRINTS_CREDENTIAL, flags: '*', commands: { set: REMOTE_WRITE, delete: DESTROYS_RESOURCE } },
    },
  },
  sops: { flags: '*', when: { '-d|--decrypt': PRINTS_CREDENTIAL }, commands: { decrypt: PRINTS_CREDENTIAL } },
  openssl: {
    syntax: 'long',
    commands: {
      version: defineQuery('-a -v -d'),
      x509: defineQuery(
        '-noout -text -subject -issuer -dates -enddate -startdate -serial -fingerprint -sha256 -sha1 -inform= -ext= -checkend= -in= -out=write',
        { operands: '' },
      ),
      'dgst sha256 sha1 md5': defineFileReader('-sha256 -sha512 -sha1 -md5 -hex -binary -r -out=write'),
      rand: defineQuery('-hex -base64 -out=write'),
      'rsa ec pkey pkcs8 pkcs12 enc base64': { flags: '* -in=read -out=write' },
      s_client: 'unknown network',
    },
  },
  'gpg gpg2': {
    flags: '* -o|--output=write',
    when: {
      '--export-secret-keys --export-secret-subkeys --export-secret-key': PRINTS_CREDENTIAL,
      '--delete-secret-keys --delete-secret-key --delete-secret-and-public-key': 'local-write destroy-resource',
      '--delete-keys --delete-key': DELETES,
    },
  },
  'ssh-keygen': { is: 'local-write', flags: '* -t= -b= -C= -N= -f=', when: { '-R=': DELETES } },
  'ssh-add': { flags: '*', when: { '-d -D': DELETES } },
  'pass gopass': {
    flags: '*',
    commands: { 'show grep': PRINTS_CREDENTIAL, 'rm remove delete': 'local-write destroy-resource' },
  },
  'secret-tool': { commands: { 'lookup search': PRINTS_CREDENTIAL, clear: DELETES } },
})
