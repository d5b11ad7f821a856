import {
  getDynamicSegments,
  mayWordSplit,
  mayExpandToFlag,
  substitutePlaceholder,
  createWord,
  type Word,
} from '../argv/word.ts'
import { mayTargetCredentials } from '../credential-files.ts'
import { createWordSet } from '../../util/lazy.ts'
import type { Invocation, ProgramTables } from '../analysis/invocation.ts'
import { ANY_NAME } from '../analysis/file-uses.ts'

const isNameTest = createWordSet('-name -iname -path -ipath -wholename -iwholename')
const isValueTest =
  createWordSet(`-regex -iregex -lname -ilname -size -perm -user -group -uid -gid -links -inum -samefile -fstype -flags -used
    -mtime -atime -ctime -Btime -mmin -amin -cmin -Bmin -newer -anewer -cnewer -context`)
const isValuelessTest = createWordSet('-empty -executable -nouser -nogroup -false')
const isValueOption = createWordSet('-maxdepth -mindepth -regextype -type -xtype -printf')
const isValuelessOption =
  createWordSet(`( ) ! , -not -a -and -o -or -print -print0 -ls -prune -quit -true -depth -d -xdev -mount -follow -daystart -noleaf
    -readable -writable -nowarn -warn -ignore_readdir_race`)

const MAY_BE_ACTION = 'unknown: has a word that could expand to an action'

export const createFindTables = (): ProgramTables => ({
  'find gfind': {
    is: 'read',
    syntax: 'long',
    flags: '*',
    selfContained: true,
    analyze: (invocation) => new FindExpression(invocation).analyze(),
  },
})

/** The arguments of `find`, which are an expression and not flags. */
class FindExpression {
  private readonly invocation: Invocation
  private index: number
  private readonly roots: Word[] = []
  private readonly names: string[] = []
  private readonly options = new Set<string>()
  /** For each open parenthesis: whether it is negated, and whether the search was filtered before it. */
  private readonly groups: { negated: boolean; isFiltered: boolean }[] = []
  private isFiltered = false
  private negated = false
  private listsFiles = true

  constructor(invocation: Invocation) {
    this.invocation = invocation
    this.index = invocation.args.findIndex(({ text }) => !/^-(?:[HLPEXsx]+|O\d|-)$/.test(text))
  }

  analyze(): void {
    const { invocation, roots } = this
    const { args } = invocation
    for (let word = args[this.index]; word && !/^(?:-.|[(!]$)/.test(word.text); word = args[++this.index])
      roots.push(word)
    if (roots.some(mayExpandToFlag)) invocation.addEffect(MAY_BE_ACTION)
    for (let word = args[this.index++]; word; word = args[this.index++]) {
      const primary = word.segments ? '' : word.text
      const positive = this.negated === (this.groups.at(-1)?.negated ?? false)
      this.readPrimary(primary, positive)
      if (primary === '(') this.groups.push({ negated: !positive, isFiltered: this.isFiltered })
      if (primary === ')') this.groups.pop()
      if (/^(?:-or?|,)$/.test(primary)) this.isFiltered = this.groups.at(-1)?.isFiltered ?? false
      this.listsFiles &&= primary !== '-ls' && primary !== '-printf'
      this.negated = (primary === '!' || primary === '-not') && !this.negated
    }
    if (this.listsFiles) invocation.output = this.getListing()
    else if (args.filter(({ text }) => /^-(?:exec|ok|print|ls)/.test(text)).length > 1) invocation.output = undefined
  }

  private readPrimary(primary: string, positive: boolean): void {
    const { invocation } = this
    if (isNameTest(primary)) {
      const value = this.takeValue()
      if (!positive || invocation.args[this.index]?.text === '-prune') return
      this.names.push(getDynamicSegments(value).some((segment) => segment.type !== 'glob') ? ANY_NAME : value.text)
      this.isFiltered ||= !/^(?:\.\/)?\*$/.test(value.text)
    } else if (isValueTest(primary) || /^-newer[aBcm][aBcmt]$/.test(primary)) {
      const { text } = this.takeValue()
      if (primary.endsWith('regex') && positive && mayTargetCredentials(text)) this.names.push(ANY_NAME)
      this.isFiltered = true
    } else if (isValuelessTest(primary)) {
      this.isFiltered = true
    } else if (isValueOption(primary)) {
      const { text } = this.takeValue()
      this.options.add(primary).add(`${primary} ${text}`)
      this.isFiltered ||= primary.endsWith('type') && /^[lspbc]$/.test(text)
    } else if (/^-(?:exec|ok)(?:dir)?$/.test(primary)) {
      this.analyzeExec(primary.endsWith('dir'))
    } else if (primary === '-delete') {
      invocation.setEffect('local-write destructive')
      invocation.recordPaths(this.getListing(), 'delete')
    } else if (/^-f(?:print[0f]?|ls)$/.test(primary)) {
      invocation.addEffect('local-write')
      invocation.recordPaths(this.takeValue(), 'write')
      if (primary === '-fprintf') this.takeValue()
    } else if (!isValuelessOption(primary)) {
      invocation.addEffect('unknown: has an expression that is not understood')
    }
  }

  private analyzeExec(runsInEachDirectory: boolean): void {
    const { invocation, index: start } = this
    const { args, scope } = invocation
    const isTerminator = (index: number): boolean =>
      args[index]?.text === ';' || (args[index]?.text === '+' && args[index - 1]?.text === '{}')
    while (this.index < args.length && !isTerminator(this.index)) this.index++
    const command = args.slice(start, this.index)
    if (command.flatMap(getDynamicSegments).some((segment) => segment.type !== 'glob' && segment.mayStartWithDash))
      invocation.addEffect('unknown: has a word that could end the command early')
    const maySplit = args[this.index++]?.text === '+'
    const item = createWord(...getDynamicSegments(this.getListing()).map((segment) => ({ ...segment, many: maySplit })))
    if (runsInEachDirectory)
      invocation.enterDirectory(createWord(this.roots[0] ?? '.', '/', { type: 'name', source: '*' }))
    invocation.output = invocation.analyzeCommand(substitutePlaceholder(command, '{}', item), { text: '' })
    invocation.scope = scope
    this.listsFiles = false
  }

  private takeValue(): Word {
    const value = this.invocation.args[this.index++] ?? { text: '' }
    const harmlessGlob =
      getDynamicSegments(value).every((segment) => segment.type === 'glob') && /\.\w+$/.test(value.text)
    if (mayWordSplit(value) && mayExpandToFlag(value) && !harmlessGlob) this.invocation.addEffect(MAY_BE_ACTION)
    return value
  }

  /** The files that the expression has selected so far. */
  private getListing(): Word {
    const { roots, names, isFiltered, options } = this
    const isUnfiltered = !isFiltered && !(options.has('-maxdepth') && options.has('-type f'))
    return this.invocation.createListing(roots, isFiltered ? names : [...names.slice(0, 64), '*'], {
      all: isUnfiltered,
      rooted: true,
    })
  }
}
