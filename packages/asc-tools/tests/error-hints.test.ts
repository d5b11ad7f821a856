import { expect, it } from 'vitest'
import { classifyFailure } from '../src/cli/error-hints.ts'

it.each([
  [1, 'dial tcp 192.0.2.1:443: connect: connection refused', 'network', 'HTTPS_PROXY'],
  [1, 'context deadline exceeded', 'timeout', 'ASC_TIMEOUT'],
  [1, 'credentials not found for profile "X"', 'auth', '`profile`'],
  [1, 'Patch "https://api.example/v1/buildUploadFiles/1": unexpected EOF', 'network', 'may have been applied'],
  [1, 'timed out resolving build selector; build upload "u" failed with state FAILED', 'state-conflict', 'new build'],
  [1, 'write metadata/en-US.json: no space left on device', 'disk', 'Free some disk space'],
  [
    1,
    'build upload "u" failed with state FAILED: 90062; recovery: increase the marketing version',
    'state-conflict',
    'that recovery step',
  ],
  [
    1,
    'build b is missing an export-compliance declaration, so external beta groups cannot be assigned',
    'state-conflict',
    'state',
  ],
  [1, 'build b cannot be submitted for beta app review: another build is in review', 'state-conflict', 'state'],
  [1, 'apply metadata: --allow-deletes is required to apply delete operations', 'state-conflict', 'metadata pull'],
  [1, 'something odd', 'unknown', 'diagnose'],
  [2, 'rate limit: unknown flag', 'usage', '--help'],
  [3, 'missing authentication', 'auth', 'asc auth login'],
  [3, 'A required agreement is missing or has expired.', 'auth', 'Account Holder'],
  [3, 'This request is forbidden for security reasons', 'auth', 'role'],
  [4, 'no such resource', 'not-found', 'id'],
  [5, 'missing authentication in a name', 'state-conflict', 'state'],
  [6, 'refusing POST', 'read-only', 'mode: write'],
  [7, '', 'pending', 'keep waiting'],
  [10, 'bad value', 'usage', 'Correct'],
  [32, 'Cannot add internal group to a build.', 'state-conflict', 'every build'],
  [11, 'NOT_AUTHORIZED', 'auth', 'asc auth login'],
  [13, 'A required agreement is missing or has expired.', 'auth', 'Account Holder'],
  [18, '', 'timeout', 'Try again'],
  [
    32,
    'HTTP 422\nCurrent build state: VALID\nInternal group "A" has access to all builds',
    'state-conflict',
    'every build',
  ],
  [32, 'timed out, says the title', 'state-conflict', 'state'],
  [39, '', 'rate-limit', 'per hour'],
  [63, '', 'server', 'may have been applied'],
])('classifies exit %i with "%s" as %s', (exitCode, error, errorClass, hint) => {
  const result = { exitCode, stdout: '', stderr: `Working...\nError: ${error}\nHint: wrong advice\n` }
  const failure = classifyFailure(result, { isWrite: true, path: 'apps list' })
  expect(failure).toMatchObject({ errorClass, hint: expect.stringContaining(hint) })
  expect(failure.message).not.toMatch(/wrong advice|Working/)
})

it("keeps all of Apple's reasons for an error, and nothing of the help page", () => {
  const getMessage = (exitCode, stderr) => classifyFailure({ exitCode, stdout: '', stderr }, { path: '' }).message
  expect(getMessage(5, 'Error: Not ready.\n\nAssociated errors for /v1/x:\n  - No price.\n  - No rating.\n')).toBe(
    'Not ready. Associated errors for /v1/x: - No price. - No rating.',
  )
  expect(getMessage(2, 'Error: --app is required\nDESCRIPTION\n  Lists builds.\n')).toBe('--app is required.')
})

it.each([
  [false, true],
  [true, false],
])(
  'after a timeout with output on stderr, where isLongRunning is %s, naming the Keychain is %s',
  (isLongRunning, expected) => {
    const result = { exitCode: 1, exceededTimeoutMs: 1000, stdout: '', stderr: 'Error: context canceled\n' }
    expect(classifyFailure(result, { isLongRunning }).hint.includes('Keychain')).toBe(expected)
  },
)

it('keeps the reasons that a failed preflight prints before its error line', () => {
  const stderr =
    'Submit preflight failed: submission-blocking localization fields are missing:\n  - ja: keywords\nError: review submit: submit preflight failed\n'
  expect(classifyFailure({ exitCode: 1, stdout: '', stderr }, { isWrite: true, path: 'review submit' })).toEqual({
    errorClass: 'state-conflict',
    message: 'Submit preflight failed: submission-blocking localization fields are missing: - ja: keywords.',
    hint: 'Nothing was submitted. The job release-check lists each blocker with the call that fixes it.',
  })
})

it('does not suggest ASC_TIMEOUT for an upload, which runs without it', () => {
  const { hint } = classifyFailure(
    { exitCode: 1, stdout: '', stderr: 'Error: context deadline exceeded' },
    { isLongRunning: true, path: 'builds upload' },
  )
  expect(hint).toContain('`longTimeoutMs`')
  expect(hint).not.toContain('ASC_TIMEOUT')
})
