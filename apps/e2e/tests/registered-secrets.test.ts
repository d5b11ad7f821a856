import { bash, createHome } from '@dsh-reins/testkit'
import { expect, it } from 'vitest'
import { ACP, readCallRecords, ROOT } from './support/home.ts'

/** No redaction rule matches this value, so only its registration by asc-tools can hide it. */
const SECRET = 'plainlowercasevalue'

it('redacts a secret from the `env` setting of asc-tools in records and output that acp-govern handles', async () => {
  await using home = await createHome({
    plugins: [ACP, new URL('packages/asc-tools', ROOT)],
    rows: { 'asc-tools': { config: { checkUpdates: false, env: { ASC_WEBHOOK_SECRET: SECRET } } } },
  })

  const { results } = await home.headless([bash(`echo ${SECRET}`)])

  expect(results[0].text.trim()).toBe('[REDACTED:secret]')
  expect(readCallRecords(home)).toMatchObject([{ summary: 'echo [REDACTED:secret]', outcome: 'succeeded' }])
  expect(JSON.stringify(readCallRecords(home))).not.toContain(SECRET)
})
