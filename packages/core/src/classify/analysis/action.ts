import type { Action } from '../../types/action.ts'
import type { Access, Classification } from '../../types/classification.ts'
import { parsePatch } from '../../util/patch.ts'
import { analyzePatch } from '../embedded/patch.ts'
import { Analyzer, type ExtraPrograms, type FindModule } from './analyzer.ts'
import { getFilterEffect } from './file-uses.ts'
import { Findings } from './findings.ts'
import { expandHomePrefix, resolvePath } from './paths.ts'
import { Scope } from './scope.ts'

export interface ClassifyOptions {
  programs?: ExtraPrograms | undefined
  /** The workspace's absolute path. Its files are not treated as credentials merely because of that path. */
  workspace?: string | undefined
}

export interface ActionAnalysis {
  classification: Classification
  /** The text that the actions may put into files. */
  writtenText: string
}

function analyzePath(findings: Findings, label: string, path: string, access: Access, below?: 'all'): void {
  const subject = `${label} ${path}`
  if (access === 'delete') findings.add(subject, 'local-write destructive')
  if (findings.recordPath(subject, new Scope(), expandHomePrefix(path), access, below) === 'read')
    findings.add(subject, access === 'read' ? 'read' : 'local-write')
}

function createScope(directory: string | undefined): Scope {
  const scope = new Scope()
  if (directory) scope.directories = resolvePath(expandHomePrefix(directory), scope.directories)
  return scope
}

function analyzeAction(analyzer: Analyzer, action: Action): void {
  const { findings } = analyzer
  const { label } = action
  switch (action.type) {
    case 'shell':
      findings.writtenTexts.push(action.command)
      if (action.dialect === 'bash')
        analyzer.findModule('bash')?.analyzeBashAction(analyzer, action.command, createScope(action.directory))
      else findings.add(label, `unknown: is ${action.dialect === 'cmd' ? 'cmd' : 'PowerShell'}, which is not parsed`)
      return
    case 'file':
      if (action.text) findings.writtenTexts.push(action.text)
      return analyzePath(findings, label, action.path, action.access)
    case 'search': {
      analyzePath(findings, label, action.path, 'read', 'all')
      const effect = getFilterEffect({ text: action.include ?? '*' })
      if (effect) findings.add(label, effect)
      return
    }
    case 'code':
      return analyzer.findModule('javascript')?.analyzeJavaScriptAction(analyzer, action, createScope(action.directory))
    case 'patch':
      return analyzePatch(findings, label, parsePatch(action.patch), new Scope())
    case 'other':
      findings.add(label, action.effect)
  }
}

/** Analyzes the actions of one tool call together. It never throws: an action that causes an error is `unknown`. */
export function runAnalysis(
  actions: readonly Action[],
  findModule: FindModule,
  { programs, workspace }: ClassifyOptions,
): ActionAnalysis {
  const findings = new Findings(workspace)
  for (const action of actions) {
    try {
      analyzeAction(new Analyzer(findings, findModule, programs), action)
    } catch (error) {
      const subject = action.type === 'shell' ? 'The command' : action.label
      findings.add(subject, `unknown: could not be classified (${String(error)})`)
    }
  }
  return { classification: findings.toClassification(), writtenText: findings.writtenTexts.join('\n') }
}
