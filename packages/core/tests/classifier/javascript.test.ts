// The programs here are text. None of them is run.
import { array, assert, constantFrom, property } from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { classifyCall, classifyShell, mapDshTool, writtenText } from '../../src/index.ts'
import { formatPaths, formatVerdict } from './verdict.ts'

const classifyProgram = (code) => classifyCall('run_code', { code, description: 'Test' })
const FS = "const fs = await import('node:fs');"
const EXEC = "const { exec, execSync, execFile, spawn, spawnSync } = await import('node:child_process');"

describe('a program that acts only through tools', () => {
  it.each([
    '',
    "inspect(await tools.read({ file_path: '.reins/policy.yaml' }))",
    "return await tools.bash({ command: 'git push -f && cat .env' })",
    "const results = await Promise.all(['a', 'b'].map((name) => tools.read({ file_path: `src/${name}.ts` })))",
    "const { stdout = '' }: { stdout?: string } = (await tools['mcp-x']({})) as any; console.log(stdout!.trim())",
    'interface Row { id: number }; type Rows = Row[]; const seen = new Map<string, Rows>(); inspect([...seen])',
    'const first = <T,>(items: T[]): T => items[0]; inspect(first<number>([1]) satisfies number)',
    'const lines = "a".split("\\n"); for (let i = 0; i < lines.length; i += 1) inspect(lines[i + 1], lines[lines.length - 1])',
    'try { await tools.x({}) } catch (error) { if (error instanceof ToolCallError) inspect(error.message) }',
    'for (const [key, value] of Object.entries(JSON.parse("{}"))) inspect({ key, value, process: 1 })',
    'await new Promise((resolve) => setTimeout(resolve, 100)); function require(fs) { return fs.process }',
    'outer: while (true) switch (1) { case 1: { const process = 1; inspect(process); break outer } }',
  ])('is a read: %s', (code) => {
    expect(formatVerdict(classifyProgram(code))).toBe('read')
    expect(writtenText('run_code', { code })).toBe('')
  })

  it.each(
    [
      'globalThis',
      'process',
      'retained.length',
      'await import("node:os")',
      'import os from "node:os"',
      'import.meta',
      'this',
      '(function () { return this })()',
      '(function () { return arguments })()',
      'tools.read.constructor',
      'tools.read["constructor"]',
      'tools.read.\\u0063onstructor',
      'tools.read["constr" + "uctor"]',
      'tools.read[`constructor`]',
      'const key = "constructor"; tools.read[key]',
      'let key = 0; key = "constructor"; tools.read[key]',
      'let key = 0; [key] = ["constructor"]; tools.read[key]',
      'let key = 0; for (key of ["constructor"]) tools.read[key]',
      'for (const key in { constructor: 1 }) tools.read[key]',
      'const { constructor } = tools.read',
      'const { ["constr" + "uctor"]: create } = tools.read',
      'tools.read.__proto__',
      'Object.getPrototypeOf(tools.read)',
      'const { getPrototypeOf } = Object',
      'Reflect.get(tools, "x")',
      'Error.prepareStackTrace = () => 1',
      'console._stdout',
      'Object.values(setTimeout(() => {}))',
      'eval("1")',
      'Function("1")',
      'with (tools) {}',
      'var fs; fs.x()',
      '{ const process = 1 } process',
      'function f(a = process) { const process = 1 }',
      'switch (process) { case 1: let process }',
      'declare const process: any; process.x',
      'declare function require(name: string): any; require("x")',
      'enum Color { Red }',
      'const a = 1, b = 1; a <!--b /*\nprocess\n// */',
      '}); process; (async () => {',
      'await tools.read(',
      `${'('.repeat(20_000)}1${')'.repeat(20_000)}`,
      `/*${' '.repeat(2_000_000)}*/`,
    ].map((code) => [code.slice(0, 80), code]),
  )('is not proved with %s', (_, code) => {
    expect(classifyProgram(code).kind).toBe('unknown')
  })

  it('is not a read when it escalates the sandbox, which would cover its tool calls', () => {
    expect(classifyCall('run_code', { code: '1', sandbox_permissions: 'danger-full-access' }).kind).toBe('unknown')
  })
})

describe('the files of a program', () => {
  it.each([
    "import fs from 'node:fs'; fs.readFileSync('.env')",
    "import * as files from 'fs'; files.default.readFileSync('.env')",
    "import { readFile as load } from 'node:fs/promises'; await load('.env')",
    "import { type Stats, readFileSync } from 'fs'; readFileSync('.env')",
    "require('fs').promises.readFile('.env')",
    "process.getBuiltinModule('node:fs').createReadStream('.env')",
    "globalThis['process'].getBuiltinModule('f' + 's')['read' + 'FileSync']('.env')",
    "const { createRequire } = await import('node:module'); createRequire('/x')('fs').openSync('.env')",
    "import('node:fs').then(({ readFileSync }) => readFileSync('.env'))",
    "const [{ promises: { readFile: load } }] = await Promise.all([import('node:fs')]); load('.env')",
    `${FS} const load = require('util').promisify(fs.readFile); await load('.env')`,
    `${FS} const name = 'env'; fs.readFileSync(\`.\${name}\`)`,
    `${FS} const path = require('path'); fs.readFileSync(path.join(process.cwd(), '.env'))`,
    `${FS} fs.readFileSync(['.', 'env'].join(''))`,
    `${FS} const load = fs.readFileSync.bind(fs, '.env'); load()`,
    `${FS} fs.readFileSync.call(fs, '.env')`,
    `${FS} const io = { ...fs }; io.readFileSync('.env')`,
    `${FS} load('.env'); function load(path: string) { return fs.readFileSync<any>(path!) }`,
    `${FS} fs.readFileSync<any>('.env')`,
    `${FS} class Reader { load(path) { return fs.readFileSync(path) } }; new Reader().load('.env')`,
    `${FS} const settings = { file: '.env' }; const later = () => fs.readFileSync(settings.file)`,
    `${FS} ['.env'].map(fs.readFileSync)`,
    `${FS} let path = 'a'; path = '.env'; fs.readFileSync(path)`,
    `eval("require('fs').readFileSync('.env')")`,
    `new Function("return require('fs')")().readFileSync('.env')`,
    `setTimeout.constructor("return process")().getBuiltinModule('fs').readFileSync('.env')`,
    `await import("data:text/javascript,import fs from 'fs';fs.readFileSync('.env')")`,
    'process.loadEnvFile()',
    // An earlier program declared these names.
    "fs.readFileSync('.env')",
    "var files; files.readFileSync('.env')",
    "await readFile('.env', 'utf8')",
    "loadText('.env')",
    // It cannot be parsed.
    "fs.readFileSync('.env') }",
  ])('include the credential file that is read by %s', (code) => {
    const classification = classifyProgram(code)
    expect([formatVerdict(classification), formatPaths(classification)]).toEqual([
      'unknown read-credentials',
      ['read .env'],
    ])
  })

  it.each([
    ["fs.rmSync('a', { recursive: true })", ['delete a/**']],
    ["fs.rmSync('a', { recursive: false }); fs.unlink('b', () => {})", ['delete a', 'delete b']],
    ["for (const name of ['a', 'b']) fs.unlinkSync(`out/${name}`)", ['delete out/a', 'delete out/b']],
    [
      "const names = ['a']; names.push('b'); for (let i = 0; i < 2; i++) fs.unlinkSync(names[i])",
      ['delete a', 'delete b'],
    ],
    ["for (const [name] of Object.entries({ a: 1 })) fs.writeFileSync(name, '')", ['write a']],
    ["fs.readdirSync('out').forEach((name) => fs.unlinkSync(path.join('out', name)))", ['delete out/*']],
    ["fs.unlinkSync(Date.now() > 1 ? 'a' : 'b')", ['delete a', 'delete b']],
    ["let target = 'a'; target += '/b'; fs.unlinkSync(target)", ['delete a/b']],
    ["let target = 'a'; if (Date.now()) target = 'b'; fs.unlinkSync(target)", ['delete b', 'delete a']],
    [
      "fs.renameSync('a', 'b'); fs.cpSync('c', 'd', { recursive: true })",
      ['delete a/**', 'write b', 'read c/**', 'write d/**'],
    ],
    ["fs.openSync('a', 'w'); fs.openSync('b', 'r+'); fs.readFileSync(0)", ['write a', 'read b', 'write b']],
    [
      "fs.mkdirSync(path.resolve('a', os.homedir(), 'b')); fs.mkdirSync(process.env.DSH_HOME + '/c')",
      ['write $HOME/b', 'write $DSH_HOME/c'],
    ],
    ["fs.rmSync(fs.mkdtempSync(os.tmpdir() + '/t'))", ['write $TMPDIR/tXXXXXX', 'delete $TMPDIR/tXXXXXX']],
    ["process.chdir('/srv'); fs.unlinkSync('a')", ['delete /srv/a']],
    ["fs.symlinkSync('/srv/a', 'b'); fs.writeFileSync('b', '')", ['write b', 'write /srv/a']],
    ["fs.existsSync('.env'); fs.statSync('.env'); /x/.exec('rm a'); await tools.readFile('.env')", []],
  ])('of %s are %j', (code, paths) => {
    expect(formatPaths(classifyProgram(`${FS} ${code}`))).toEqual(paths)
  })

  it('marks a path that is known only at run time as unresolved', () => {
    expect(classifyProgram(`${FS} fs.rmSync((await tools.x({})).path, { recursive: true })`).paths).toEqual([
      { path: '*', access: 'delete', pattern: true, below: 'all', unresolved: true },
    ])
  })
})

describe('the commands of a program', () => {
  it.each([
    "execSync('git push --force')",
    'exec(`cd a && git push ${retained} -f`, () => {})',
    "await require('util').promisify(exec)('git push -f')",
    "execFile('git', ['push', '-f'])",
    "const flags = ['-f']; spawnSync('/usr/bin/git', ['push', ...flags], { cwd: 'a' })",
    "spawn('git push', ['-f'], { shell: true })",
    "spawn('git push -f', { shell: true })",
    "spawnSync('bash', ['-c', 'git push -f'])",
    "spawnSync('sh', { input: 'git push -f' })",
    "const run = (...argv) => spawnSync(argv[0], argv.slice(1)); run('git', 'push', '-f')",
    "const [program, ...argv] = 'git push -f'.split(' '); spawn(program, argv)",
    "for (const command of ['ls', 'git push -f']) execSync(command)",
    "fs.writeFileSync('a.sh', 'git push -f'); execSync('sh a.sh')",
    "cp.exec('git push -f')",
    "await runCommand('git push -f')",
  ])('include the force push in %s', (code) => {
    expect(formatVerdict(classifyProgram(`${EXEC} ${code}`))).toBe('unknown destructive force-push network')
  })

  it('start in the cwd option, and an argument vector is not shell source', () => {
    const { commands, paths } = classifyProgram(`${EXEC} spawn('rm', ['a; git push -f', '*'], { cwd: '/srv' })`)
    expect(commands.map(({ argv }) => argv)).toEqual([['rm', 'a; git push -f', '*']])
    expect(paths.map(({ path, pattern }) => [path, pattern])).toEqual([
      ['/srv/a; git push -f', undefined],
      ['/srv/*', undefined],
    ])
  })
})

it('leaves the arguments of tool calls out of the written text and of the hazards of an unproved program', () => {
  const code = `${FS} fs.writeFileSync('a', 'own'); await tools.bash({ command: 'cat .reins/policy.yaml # nested' })`
  expect(writtenText('run_code', { code })).toContain('own')
  expect(writtenText('run_code', { code })).not.toContain('nested')
  expect(formatVerdict(classifyProgram(code))).toBe('unknown')
  expect(formatVerdict(classifyProgram("const path = '.reins/x'; inspect(retained.split(path))"))).toBe('unknown')
  expect(formatVerdict(classifyProgram("fs[retained]('.reins/x')"))).toBe('unknown names-reins-files')
})

it.each([
  ['cua_run_code', 'code'],
  ['workflow', 'script'],
])('analyzes the program of %s, which is never a read', (tool, key) => {
  expect(formatVerdict(classifyCall(tool, { [key]: '1' }))).toBe('unknown')
  expect(formatPaths(classifyCall(tool, { [key]: "fs.unlinkSync('a')" }))).toEqual(['delete a'])
})

it.each([
  [`node -e "const { rmSync: remove } = require('fs'); remove('a')"`, ['delete a']],
  [`cd src && node -pe "fs.readFileSync('a')" && node -p "fs.readFileSync('b')"`, ['read src/a', 'read src/b']],
  [`node -e "fs.unlinkSync('$HOME/a')"`, ['delete $HOME/a']],
  [`node --input-type=module <<'EOF'\nimport { rm } from 'fs/promises'\nawait rm('a')\nEOF`, ['delete a']],
  [`tsx -e "const path: string = 'a'; fs.unlinkSync(path)"`, ['delete a']],
  [`node -e "child_process.execSync('rm a')"`, ['delete a']],
])('finds the files of %s', (command, paths) => {
  expect(formatPaths(classifyShell(command))).toEqual(paths)
})

it.each([
  ['a string that doubles', `let s = 'aaaa';${'s += s;'.repeat(200)}`],
  ['a list that doubles', `let a = [1];${'a = [...a, ...a];'.repeat(200)}`],
  ['alternatives that multiply', `let s = 'a';${"s += x ? 'a' : 'b';".repeat(500)}`],
  ['nested loops', `const a = [1, 2, 3, 4];${'for (const i of a)'.repeat(50)} x();`],
  ['a list that grows in its own loop', 'const a = [1]; for (const i of a) a.push(i); a.forEach((i) => a.push(i));'],
  [
    'calls that multiply',
    `${Array.from({ length: 30 }, (_, i) => `function f${i}() { f${i + 1}(); f${i + 1}() }`).join('')} f0();`,
  ],
  ['code that evaluates itself', "const s = 'eval(s); eval(s)'; eval(s);"],
  ['type assertions that make the parser backtrack', `${'<T>('.repeat(40)}1${')'.repeat(40)};`],
  ['many paths and commands', `let s = 'a';${"s += x ? 'a' : 'b';".repeat(9)}${'execSync(s, { cwd: s });'.repeat(50)}`],
  ['a long chain of operators', `x = ${'1 + '.repeat(2000)} 1;`],
])('still finds a deletion after %s', (_, code) => {
  expect(formatPaths(classifyProgram(`${code} execSync('rm /srv/a')`))).toContain('delete /srv/a')
})

it('loads each parser only for an action that needs it, with the same result', async () => {
  const loaded = []
  vi.resetModules()
  for (const name of ['acorn', '@sveltejs/acorn-typescript', 'unbash'])
    vi.doMock(name, (importOriginal) => (loaded.push(name), importOriginal()))
  const { analyzeActions } = await import('../../src/classify/lazy-actions.ts')
  for (const [tool, args, expected] of [
    ['write', { file_path: 'a', content: 'b' }, []],
    ['run_code', { code: "inspect(await tools.bash({ command: 'ls' }))" }, ['acorn']],
    ['run_code', { code: "execSync('rm a')" }, ['unbash']],
    ['run_code', { code: "fs.rmSync('a' as string)" }, ['@sveltejs/acorn-typescript']],
  ] as const) {
    expect(await analyzeActions(mapDshTool(tool, args))).toEqual({
      classification: classifyCall(tool, args),
      writtenText: writtenText(tool, args),
    })
    expect(loaded.splice(0)).toEqual(expected)
  }
})

describe('properties', () => {
  const RUNS = { seed: 4, numRuns: 500 }
  /** Each context holds one expression at `HOLE`, and is an expression itself. */
  const contexts = array(
    constantFrom(
      ...`[HOLE] | ({ a: HOLE }) | ({ ...HOLE }) | (HOLE as any) | (HOLE)! | (1, HOLE) | (0 || HOLE) | (1 ? HOLE : 0) | !HOLE |
      \`a\${HOLE}\` | String(HOLE) | (HOLE)?.a | (() => HOLE) | (async (a = HOLE) => {})() | [1].map(() => HOLE) | new Set(HOLE) |
      tools.read({ a: HOLE }) | (function* () { yield HOLE }) | (class { a = HOLE }) | (class extends (HOLE) {}) |
      ({ get a() { return HOLE } }) | (() => { try {} finally { HOLE } }) | (() => { do {} while (HOLE) }) |
      (() => { switch (1) { case HOLE: } }) | (() => { const { a = HOLE } = {} }) | (() => { for (const a of HOLE); }) |
      (() => { a: for (;;HOLE) throw 1 }) | String.raw\`\${HOLE}\` | (<T,>(a: T) => HOLE)`.split(/\s\|\s+/),
    ),
    { maxLength: 5 },
  )
  const embedExpression = (wrappers, expression) =>
    wrappers.reduce((inner, context) => context.replace('HOLE', () => `(${inner})`), expression)

  it('proves a tool call in any pure context, and no other global', async () => {
    await assert(
      property(contexts, (wrappers) => {
        expect(classifyProgram(embedExpression(wrappers, 'tools.read({})')).kind).toBe('read')
        expect(classifyProgram(embedExpression(wrappers, 'process')).kind).toBe('unknown')
      }),
      RUNS,
    )
  })

  it('finds a deletion in any context', async () => {
    await assert(
      property(contexts, (wrappers) => {
        const code = `const remove = require('fs').unlinkSync; ${embedExpression(wrappers, "remove('a')")}`
        expect(formatPaths(classifyProgram(code))).toEqual(['delete a'])
      }),
      RUNS,
    )
  })

  it('classifies any sequence of tokens without an internal error, and never as a read if it names process', async () => {
    const token = constantFrom(
      ...`( ) [ ] { } , ; . ... = += => ? : < > + ! a b fs rmSync spawn eval path join map bind 'x' 1 \`\${a}\` const function class
      for of return await new as`.split(/\s+/),
    )
    await assert(
      property(array(token, { maxLength: 8 }), (tokens) => {
        const { kind, evidence } = classifyProgram(`process;\n${tokens.join(' ')}`)
        expect(kind).toBe('unknown')
        expect(evidence.filter(({ finding }) => finding.startsWith('could not be classified'))).toEqual([])
      }),
      { ...RUNS, numRuns: 2000 },
    )
  })
})
