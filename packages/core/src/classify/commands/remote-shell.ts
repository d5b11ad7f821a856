import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import type { DescendantScope } from '../analysis/paths.ts'
import { joinWords, type Word } from '../argv/word.ts'
import { DELETES, REMOTE, REMOTE_WRITE } from './define.ts'
import { getTransferPaths } from './files.ts'

export const createRemoteShellTables = (): ProgramTables => ({
  ssh: {
    is: REMOTE,
    flags: '* -b= -c= -D= -E= -e= -F= -I= -i= -J= -L= -l= -m= -O= -o= -p= -R= -S= -W= -w=',
    ordered: true,
    probes: '-V',
    analyze(invocation) {
      invocation.setExecutionTarget('remote')
      const words = invocation.operands.slice(1)
      // Flags may follow the host too.
      while (words[0]?.text.startsWith('-')) words.splice(0, /^-[bcDEeFIiJLlmOopRSWw]$/.test(words[0].text) ? 2 : 1)
      const code = words.length > 0 ? joinWords(words) : invocation.input
      if (code) invocation.analyzeShellCode(code)
    },
  },
  rsync: {
    is: 'local-write',
    flags: `* -a|--archive -r|--recursive -e|--rsh= --exclude= --include= -f|--filter= --exclude-from=read --include-from=read
      --files-from=read --log-file=write --link-dest= --chmod= --chown= --port= --bwlimit= --remove-source-files -n|--dry-run
      --del|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded|--delete`,
    analyze: analyzeRemoteCopy,
  },
  scp: { is: REMOTE_WRITE, flags: '* -r|--recursive -i= -P= -o= -F= -J= -l= -c= -S=', analyze: analyzeRemoteCopy },
})

function isRemotePath({ text }: Word): boolean {
  return /^[^/]+:/.test(text)
}

/** Analyzes rsync and scp, whose sources and destination may be remote. */
function analyzeRemoteCopy(invocation: Invocation): void {
  const destination = invocation.operands.at(-1)
  if (!destination) return
  const { sources, targets } = getTransferPaths(invocation)
  const localSources = sources.filter((source) => !isRemotePath(source))
  const below: DescendantScope = invocation.hasFlag('--recursive', '--archive') ? 'some' : undefined
  if (isRemotePath(destination) || localSources.length < sources.length) invocation.setEffect(REMOTE_WRITE)
  if (invocation.hasFlag('--rsh')) invocation.addEffect('unknown')
  if (invocation.hasFlag('--dry-run'))
    return invocation.addEffect('unknown: is a dry run, but can still run other programs')
  invocation.recordPaths(localSources, 'read', below)
  if (invocation.hasFlag('--remove-source-files')) invocation.recordPaths(localSources, 'delete', 'some')
  if (invocation.hasFlag('--delete'))
    invocation.addEffect(
      isRemotePath(destination) ? 'write destroy-resource: deletes files on another machine' : DELETES,
    )
  if (isRemotePath(destination)) return
  // A source that ends in a slash stands for its contents.
  const writtenPaths = sources.some(({ text }) => /(?:^|\/)\.?$/.test(text))
    ? [destination]
    : targets.slice(-sources.length)
  invocation.recordPaths(below ? writtenPaths : targets, 'write', below)
  if (invocation.hasFlag('--delete'))
    invocation.recordPaths(
      writtenPaths,
      'delete',
      invocation.hasFlag('--exclude', '--filter', '--exclude-from') ? 'some' : 'all',
    )
}
