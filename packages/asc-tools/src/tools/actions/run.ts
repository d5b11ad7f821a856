import { classifyAsc } from '../../catalogue/classify.ts'
import { formatCommandLine } from '../../cli/command.ts'
import { isReadOnlyKind } from '../../gate/policy.ts'
import { throwInvalidArguments } from '../../util/denial.ts'
import { joinSentences } from '../../util/format.ts'
import { defineAction } from '../action.ts'
import { requireArgument } from '../arguments.ts'
import { prepareCommand } from '../operation.ts'

const LONG_RUNNING_COMMANDS = ['wait', 'upload', 'download', 'stage']
const LONG_RUNNING_FLAGS = ['--wait', '--until', '--ipa', '--pkg']

/** Runs any asc command, with the arguments exactly as passed. */
export const runAction = defineAction(['args'], (args, { config }) => {
  const inputArgv = requireArgument(args, 'args')
  const argv = inputArgv[0] === 'asc' ? inputArgv.slice(1) : inputArgv
  if (argv.length === 0 || /^[a-z-]+\s/.test(argv[0] ?? '')) {
    throwInvalidArguments('`args` takes one argument per item, such as ["apps", "list"]. No shell splits them.')
  }
  const { flags, command: path, kind, evidence } = classifyAsc(argv, { allowValueExpansion: true })
  const usesOtherProfile = flags.some(({ name, value }) => name === '--profile' && value !== config.profile)
  if (config.profile && usesOtherProfile && kind !== 'forbidden') {
    throwInvalidArguments(`asc-tools is set to the profile "${config.profile}". Omit --profile.`)
  }
  const isLongRunning =
    LONG_RUNNING_COMMANDS.includes(path.at(-1) ?? '') || flags.some(({ name }) => LONG_RUNNING_FLAGS.includes(name))
  const findings = evidence.filter((item) => !isReadOnlyKind(item.kind)).map(({ finding }) => `It ${finding}.`)
  const explanation = joinSentences(
    ...new Set(findings),
    config.mode === 'read-only' &&
      kind === 'unknown' &&
      'asc runs read-only, which prevents changes at Apple but not on this machine.',
  )
  return {
    effect: argv,
    async prepare(runner) {
      const prompt = joinSentences(`Run \`${formatCommandLine(argv)}\` in ${runner.cwd}.`, explanation)
      return prepareCommand(runner, argv, { isLongRunning, prompt })
    },
  }
})
