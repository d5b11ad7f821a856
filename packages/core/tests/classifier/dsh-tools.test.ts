// `dsh-tools.json` records the name and the argument names of each built-in tool, for each supported dsh version.
import { describe, expect, it } from 'vitest'
import { canEscalateSandbox, mapDshTool } from '../../src/hosts/dsh/tool-map.ts'
import { TOOL_CATALOG } from '../../src/hosts/dsh/tools/catalog.ts'
import hosts from './dsh-tools.json' with { type: 'json' }

/** Arguments that name a file, a directory, a command or a program. */
const RESOURCE_ARGUMENT = /^(?:file_path|path|input|command|code|script|workdir|uri|url|cwd)$/

/** Resource arguments that no action needs, with the reason. */
const UNMAPPED_ARGUMENTS = {
  'glob path': 'It only lists names.',
  'str_replace_editor command': 'It is a verb.',
  'web_fetch url': 'The host fetches only HTTP(S).',
  'cordis_define code': 'The code is only stored. `cordis_run`, which loads it, always asks.',
  'cordis_inspect_query input': 'It is a query.',
  'terminal_open cwd': 'It opens no file.',
  'change_host cwd': 'It opens no file.',
  'subagent cwd': 'It opens no file.',
  'subagent_fork cwd': 'It opens no file.',
  'subagent_codex cwd': 'It opens no file.',
  'subagent_claude_code cwd': 'It opens no file.',
  'subagent_oar cwd': 'It opens no file.',
}

function createArguments(tool, names) {
  const args = Object.fromEntries(
    names.map((name) => [name, `${/^ur[il]$/.test(name) ? 'file://' : ''}/${name}-value`]),
  )
  return tool === 'str_replace_editor' ? { ...args, command: 'create' } : args
}

describe.each(Object.entries(hosts))('dsh %s', (_, recordedTools) => {
  const tools = Object.entries(recordedTools).map(([tool, list]) => {
    const names = list.split(' ').filter(Boolean)
    return { tool, names, actions: JSON.stringify(mapDshTool(tool, createArguments(tool, names))) }
  })

  it('has a classification for every tool, from the arguments that the tool takes', () => {
    const unclassified = tools.filter(({ actions }) => /is not one of the host|does not take/.test(actions))
    expect(unclassified.map(({ tool }) => tool)).toEqual([])
  })

  it('maps every argument that names a file, a command or a program', () => {
    const unmapped = tools.flatMap(({ tool, names, actions }) =>
      names
        .filter((name) => RESOURCE_ARGUMENT.test(name) && !actions.includes(`"/${name}-value"`))
        .map((name) => `${tool} ${name}`),
    )
    expect(unmapped.filter((argument) => !(argument in UNMAPPED_ARGUMENTS))).toEqual([])
  })

  it('knows every tool that can escalate the sandbox', () => {
    const escalatingTools = tools.filter(({ names }) => names.includes('sandbox_permissions'))
    expect(escalatingTools.length).toBeGreaterThan(0)
    expect(escalatingTools.filter(({ tool }) => !canEscalateSandbox(tool))).toEqual([])
  })
})

it('maps no tool that no supported version has', () => {
  const recordedNames = new Set(Object.values(hosts).flatMap(Object.keys))
  const mappedNames = Object.keys(TOOL_CATALOG).flatMap((names) => names.split(/\s+/))
  expect(mappedNames.filter((name) => !recordedNames.has(name))).toEqual([])
})
