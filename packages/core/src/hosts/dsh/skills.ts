import { readdir, readFile } from 'node:fs/promises'
import type { HostContext, Skill } from './types.ts'

/** The host's rank for bundled skills. A skill of the same name from the user or the project comes first. */
const BUNDLED_RANK = 600

async function readSkill(provider: string, directory: URL, name: string): Promise<Skill & { content: string }> {
  const file = new URL(`${name}/SKILL.md`, directory)
  const [, header = '', content = ''] = /^---\r?\n(.*?)\r?\n---\s*(.*)$/s.exec(await readFile(file, 'utf8')) ?? []
  const description = /^description: (.+)$/m.exec(header)?.[1]
  if (!description) throw new Error(`${file.pathname} has no one-line "description" in its front matter.`)
  const invocation = { modelInvocable: true, userInvocable: true }
  return { name, description, provider, source: 'bundled', rank: BUNDLED_RANK, locator: name, invocation, content }
}

/** Offers each `<name>/SKILL.md` in a directory, whose URL ends in a slash. Nothing is read until the host asks. */
export function provideSkills(ctx: HostContext, provider: string, directory: URL): void {
  let loaded: Promise<(Skill & { content: string })[]> | undefined
  const load = () =>
    (loaded ??= readdir(directory).then((names) =>
      Promise.all(names.map((name) => readSkill(provider, directory, name))),
    ))
  ctx.inject(['skills'], (child) => {
    child.skills.registerProvider(() => ({
      name: provider,
      list: async () => (await load()).map(({ content: _content, ...skill }) => skill),
      get: async ({ name }) => (await load()).find((skill) => skill.name === name),
    }))
  })
}
