import { BUILT_IN_RULES } from './built-in.ts'
import { validateExamples } from './examples.ts'
import { compilePolicy, type Policy } from './policy.ts'
import { PolicyError, type Diagnostic } from './diagnostic.ts'
import { policySchema, type PolicySpec } from './schema.ts'
import { parseYamlFile } from './yaml-file.ts'

export interface PolicyFile {
  path: string
  /** The project directory, if this is a project policy. A project policy can only add restrictions. */
  project?: string
}

/** Returns the errors in a policy that has passed schema validation, each with its path in the policy. */
export function validatePolicy(spec: PolicySpec): { path: PropertyKey[]; message: string }[] {
  const builtInIds = BUILT_IN_RULES.map(({ id }) => id)
  const disableErrors = (spec.disable ?? []).flatMap((id, index) =>
    builtInIds.includes(id)
      ? []
      : { path: ['disable', index], message: `No built-in rule is named "${id}". They are: ${builtInIds.join(', ')}.` },
  )
  const ruleIds = new Set<string>()
  const ruleErrors = (spec.rules ?? []).flatMap((rule, index) => {
    const duplicateErrors = ruleIds.has(rule.id)
      ? [{ path: ['id'], message: `Two rules have the id "${rule.id}". Rename one.` }]
      : []
    ruleIds.add(rule.id)
    return [...duplicateErrors, ...validateExamples(rule)].map(({ path, message }) => ({
      path: ['rules', index, ...path],
      message,
    }))
  })
  return [...disableErrors, ...ruleErrors]
}

/**
 * Compiles a policy file, or throws a `PolicyError`. In a project policy, `mode: shadow` and `disable` are ignored with
 * a warning, because rejecting the file would also drop its restrictions.
 */
export function parsePolicy(text: string, file: PolicyFile): { policy: Policy; warnings: Diagnostic[] } {
  const yaml = parseYamlFile(text, file.path, policySchema)
  const warnings: Diagnostic[] = []
  let spec = yaml.value
  if (file.project !== undefined) {
    const { mode, disable, ...restrictions } = spec
    const warnIgnored = (key: string) =>
      warnings.push(
        yaml.createDiagnostic(
          [key],
          `"${key}" is ignored: a project's policy can only tighten. Set it in your own policy.`,
        ),
      )
    if (mode === 'shadow') warnIgnored('mode')
    if (disable?.length) warnIgnored('disable')
    spec = restrictions
  }
  const diagnostics = validatePolicy(spec).map(({ path, message }) => yaml.createDiagnostic(path, message))
  if (diagnostics.length > 0) throw new PolicyError(diagnostics)
  return { policy: compilePolicy(spec, file.path, file.project), warnings }
}
