import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { builtInPolicy, classifyCall, evaluate, mergeRulings } from '@dsh-reins/core'
import { parsePolicy } from '@dsh-reins/core/policy-format'
import { createTemporaryDirectory } from '../temporary-directory.ts'

/** Creates a temporary `home/project` with `files`. Content that starts with `->` creates a symbolic link. */
export function createWorkspace(files = {}) {
  const home = join(createTemporaryDirectory(), 'home')
  const workspace = join(home, 'project')
  const writeFile = (name, text) => {
    const path = join(workspace, name)
    mkdirSync(dirname(path), { recursive: true })
    if (text.startsWith('->')) symlinkSync(text.slice(2), path)
    else writeFileSync(path, text)
    return path
  }
  mkdirSync(workspace, { recursive: true })
  for (const [name, text] of Object.entries(files)) writeFile(name, text)
  const pathContext = { workspace, cwd: workspace, env: { HOME: home, DSH_HOME: join(home, '.dsh') }, local: true }
  return { home, workspace, pathContext, writeFile }
}

const REMOTE_PATH_CONTEXT = {
  workspace: '/w/app',
  cwd: '/w/app',
  env: { HOME: '/w', DSH_HOME: '/w/.dsh' },
  local: false,
}

export const parseTestPolicy = (text, project?) => parsePolicy(text, { path: 'policy.yaml', project }).policy

/** Evaluates `call`, which is a bash command or `[tool, arguments]`. */
export function getVerdict(policies, call, { pathContext = REMOTE_PATH_CONTEXT, tiers = ['interactive'] } = {}) {
  const [tool, args] = typeof call === 'string' ? ['bash', { command: call }] : call
  return mergeRulings(
    evaluate(policies, {
      tool,
      arguments: args,
      classification: classifyCall(tool, args, {}, pathContext.workspace),
      tiers,
      scene: pathContext,
    }),
  )
}

/** Returns the ids of the built-in rules that match `call`. */
export const getMatchingBuiltInRules = (call, pathContext) =>
  getVerdict([builtInPolicy], call, { pathContext }).rulings.map(({ rule }) => rule)
