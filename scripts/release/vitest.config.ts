import base from '../../vitest.config.ts'

export default {
  ...base,
  test: { ...base.test, include: ['apps/e2e/tests/install.rehearsal.ts'], testTimeout: 900_000, reporters: 'verbose' },
}
