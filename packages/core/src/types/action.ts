import type { Access, EffectText } from './classification.ts'

interface ActionBase {
  /** Starts the subject of the action's evidence. It is usually the tool's name. */
  label: string
}

/** Runs shell source text. */
export interface ShellAction extends ActionBase {
  type: 'shell'
  dialect: 'bash' | 'powershell' | 'cmd'
  command: string
  /** The start directory: absolute, or relative to the call's working directory. */
  directory?: string
}

/** Reads, writes or deletes one path. Apart from a leading `~`, the path is literal. */
interface FileAction extends ActionBase {
  type: 'file'
  path: string
  access: Access
  /** The text that a write puts into the file. */
  text?: string
}

/** Reads the contents of the files at and below `path`. */
interface SearchAction extends ActionBase {
  type: 'search'
  path: string
  /** A glob that selects files by name. */
  include?: string
}

/** Runs a program given as source text. */
export interface CodeAction extends ActionBase {
  type: 'code'
  language: 'javascript' | 'typescript'
  /** Statements, in which top-level `await` and `return` are allowed. */
  source: string
  /** Globals that the host provides and whose calls are evaluated separately, such as `tools`. */
  bindings?: readonly string[]
  /** The start directory: absolute, or relative to the call's working directory. */
  directory?: string
}

/** Applies a patch in the `*** Begin Patch` format. */
interface PatchAction extends ActionBase {
  type: 'patch'
  patch: string
}

/** Has an effect that no file, command or program describes. */
interface OtherAction extends ActionBase {
  type: 'other'
  effect: EffectText
}

/** One thing that a tool call does, independent of the host. Actions are plain JSON. */
export type Action = ShellAction | FileAction | SearchAction | CodeAction | PatchAction | OtherAction
