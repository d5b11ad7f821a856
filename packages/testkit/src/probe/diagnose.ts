import type { Diagnostic } from '../model/assertion.ts'

const UNDECLARED_SERVICE = /cannot get property "([^"]+)" without inject/
const FILES_FIX = 'Build it before packing, and make sure that "files" in package.json covers it.'
const toPackagePath = (path = '') => path.replace(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+\//, '')

export const explainDuplicateRow = (id: string): [cause: string, fix: string] => [
  `Two rows have the id "${id}": the plugin inserts one that the profile already has.`,
  `Give the row a unique id. To change the existing row, patch it with "- id: ${id}" and no "insert".`,
]

/** Matches a "Cannot find" error for the module of a row, as opposed to a module that the plugin imports. */
const matchMissingRowModule = (specifier: RegExp) =>
  new RegExp(
    String.raw`(?=Cannot)(?=(?<=ModuleNotFoundError: )|.* imported from .+/profiles/[\w-]+/(?:\s|$))Cannot find (?:module|package) '(${specifier.source})'`,
  )

type ErrorRule = [pattern: RegExp, explain: (...groups: string[]) => [cause: string, fix: string]]

/** The errors with which pnpm or dsh refuses a package. */
const INSTALL_ERRORS: ErrorRule[] = [
  [
    /Plugin (\S+) is incompatible with dsh (\S+): requirements (\{.*?\})/,
    (plugin, version, requirements) => [
      `dsh ${version} refuses to install or load ${plugin}, whose package.json requires ${requirements}.`,
      `If it works on this host, set engines.dsh to a range that includes ${version}. Otherwise test on a host in the range.`,
    ],
  ],
  [
    /failed to read overlay (.+?):/,
    (path) => [
      `The patch file ${toPackagePath(path)}, named by dsh.bundle.patch, is not in the tarball.`,
      'Add it to "files" in package.json.',
    ],
  ],
  [
    /failed to parse overlay|must be a top-level YAML array|must be a mapping/,
    () => [
      'The patch file is not a YAML list of patch entries.',
      'Write it as "- insert:" followed by rows that have an id and a name. Quote a name that starts with @.',
    ],
  ],
  [
    /IGNORED_BUILDS|GIT_DEP_PREPARE_NOT_ALLOWED/,
    () => [
      'The plugin or one of its dependencies has an install script, so a stock profile refuses to install it.',
      'Ship built files and drop the script or the dependency. If your users are told to allow it, list it under plugin.allowBuilds in the scenario.',
    ],
  ],
  [
    /WORKSPACE_PKG_NOT_FOUND|CATALOG_|SPEC_NOT_SUPPORTED|LINKED_PKG_DIR_NOT_FOUND/,
    () => [
      "A dependency points into the author's own workspace, which users do not have.",
      'Bundle it and move it to "devDependencies", or publish it and depend on that version.',
    ],
  ],
]

/** The errors of a plugin that is loading or running. The first match wins. */
const RUNTIME_ERRORS: ErrorRule[] = [
  [/duplicate loader entry id: (\S+)/, explainDuplicateRow],
  [
    /client bundles? not found/,
    () => ['The client bundle that exports["./client"] names is not in the tarball.', FILES_FIX],
  ],
  [
    /client-modules: /,
    () => [
      'The host cannot use the client bundle as package.json declares it.',
      'Set dsh.client.platform to "web", and point exports["./client"] at the bundle.',
    ],
  ],
  [
    matchMissingRowModule(/[^'/][^']*/),
    (name) => [
      `A row names the package "${name}", which is not installed.`,
      'Make the row\'s "name" in the patch file the "name" in package.json, or list that package under "dependencies".',
    ],
  ],
  [
    matchMissingRowModule(/[^']+\/node_modules\/[^']+/),
    (path) => [`The entry file ${toPackagePath(path)} is not in the tarball.`, FILES_FIX],
  ],
  [
    matchMissingRowModule(/\/[^']*/),
    () => [
      "A row names a path, which the host looks for in the user's profile and not in the package.",
      'Make the row\'s "name" the package\'s name, with a subpath that it exports if necessary.',
    ],
  ],
  [
    /(?:Cannot find module|Directory import) '(\/[^']*\/[^'./]*)' (?:imported|is not supported)/,
    (path) => [
      `The plugin imports "${toPackagePath(path) || '.'}" with no file extension, which Node does not add in an ES module.`,
      'Write the whole file name, as in "./util.js", or bundle the plugin. In TypeScript, "module": "nodenext" finds each case.',
    ],
  ],
  [
    /Cannot find (?:module|package) '((?:\.|\/|file:)[^']*)'/,
    (path) => [`The plugin imports ${toPackagePath(path)}, which is not in the tarball.`, FILES_FIX],
  ],
  [
    /Cannot find (?:module|package) '(@deepseek-ai\/[^']+)'/,
    (name) => [
      `The plugin imports ${name}, which this version of the host does not have.`,
      'Test on a host that has it, or stop importing it. State the hosts you support in engines.dsh.',
    ],
  ],
  [
    /Cannot find (?:module|package) '([^']+)'/,
    (name) => [
      `The plugin imports "${name}", which is not installed with it.`,
      'Bundle it, or list it under "dependencies": dsh installs neither peer nor dev dependencies.',
    ],
  ],
  [
    /module '([^']+)' does not provide an export named '([^']+)'/,
    (name, exportName) => [
      `The plugin imports "${exportName}" from ${name}, which has no such export on this host.`,
      'Use what this host version exports, or state the hosts you support in engines.dsh.',
    ],
  ],
  [
    /Package subpath '([^']+)' is not defined|No "exports" main defined/,
    () => [
      'Something is imported by a path that the package\'s "exports" do not offer.',
      'Correct the import or the row\'s name, or add the path to "exports".',
    ],
  ],
  [
    /Stripping types is currently unsupported|Unknown file extension/,
    () => [
      'The tarball ships source that Node cannot run from node_modules.',
      'Compile it to JavaScript, and point "main" or "exports" at the result.',
    ],
  ],
  [
    /Unexpected token 'export'|import statement outside a module|in ES module scope|__(?:dir|file)name is not defined/,
    () => [
      'The plugin mixes CommonJS and ES modules.',
      'Make "type" in package.json match what the build emits. An ES module has import and import.meta.dirname, not require and __dirname.',
    ],
  ],
  [
    UNDECLARED_SERVICE,
    (name) => [
      `The plugin reads ctx.${name} without declaring it.`,
      `Add "${name}" to the exported "inject", or use ctx.get("${name}") if it is optional. A default export hides a named "inject".`,
    ],
  ],
  [
    /waiting for services?: ([^)]+)\)/,
    (names) => [
      `A row injects ${names}, which nothing in this profile provides, so the row is not loaded.`,
      'Correct the name, or ask for it in a nested ctx.inject(). If another profile or plugin provides it, set "profile" or "companions" in the scenario.',
    ],
  ],
  [
    /unsupported JSON schema.*\.properties\.(\w+)\.required\b/i,
    (name) => [
      `The host rejects a tool's schema, because "required" is set on the property "${name}".`,
      `Remove it there, and write required: ["${name}"] on the enclosing object.`,
    ],
  ],
  [
    /unsupported JSON schema|must declare output|must be lossless JSON/i,
    () => [
      "The host rejects a tool's definition.",
      'Give it "output: { schema, render }", and keep schemas to plain JSON with type, oneOf, properties, required, additionalProperties, items, enum and const.',
    ],
  ],
  [
    /returned invalid output/,
    () => [
      'A tool returns a value that its own output schema does not allow.',
      'Make the value and the schema agree, and leave out properties that are undefined.',
    ],
  ],
  [
    /already registered|has been registered|duplicate (?:exact |prefix )?route/,
    () => [
      'The plugin registers a name that is already taken, by the host or by a second row of the same plugin.',
      'Choose another name, and insert the plugin only once.',
    ],
  ],
  [
    /invalid config/i,
    () => [
      "A row's config does not pass the plugin's own schema.",
      'Give every field a default, so that a fresh install boots. To test with required config, set plugin.config in the scenario.',
    ],
  ],
  [
    /contains event type "([^"]+)"/,
    (type) => [
      `The plugin appends its own "${type}" event, after which the host refuses to load the session again.`,
      'Keep your own data outside the session log.',
    ],
  ],
  [/invalid plugin/i, () => ['The entry module is not a plugin.', 'Export a function named "apply".']],
  [
    /reading 'prepare'/,
    () => [
      "A second copy of @deepseek-ai/dsh-tools has displaced the host's, so every tool call by the model crashes.",
      'Move host packages from "dependencies" to "devDependencies", and do not bundle them.',
    ],
  ],
  [
    /EROFS/,
    () => ['The plugin writes outside its home, for instance into the installed host.', 'Keep data under $DSH_HOME.'],
  ],
  [
    /fetch failed|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONNREFUSED/,
    () => [
      'The plugin fails when the network is unavailable, as it is in this test.',
      'Catch the error, and continue without the network.',
    ],
  ],
  [
    /ENOENT[^\n]*'([^']+\/profiles\/[\w-]+\/node_modules\/[^']+)'/,
    (path) => [`The plugin reads ${toPackagePath(path)}, which is not in the tarball.`, FILES_FIX],
  ],
]

const FALLBACKS = {
  load: [
    'The plugin threw while it was loading.',
    'Fix the error. If the plugin needs config or variables, set plugin.config or plugin.env in the scenario.',
  ],
  background: [
    "An error in the plugin's background work was never caught.",
    'Catch errors in timers, event handlers and promises that nothing awaits.',
  ],
  call: ["The plugin's code threw.", 'Fix the error.'],
} as const

function matchRules(rules: ErrorRule[], error: string): Diagnostic | undefined {
  for (const [pattern, explain] of rules) {
    const match = pattern.exec(error)
    if (!match) continue
    const [cause, fix] = explain(...match.slice(1))
    return { cause, error, fix }
  }
  return undefined
}

export const diagnoseInstallError = (error: string): Diagnostic | undefined => matchRules(INSTALL_ERRORS, error)

/** Returns the cause and the fix of `error`. For an unrecognized error, they depend on the `phase` that threw it. */
export function diagnoseError(error: string, phase: keyof typeof FALLBACKS, hostServices?: string[]): Diagnostic {
  const name = UNDECLARED_SERVICE.exec(error)?.[1]
  if (name !== undefined && hostServices?.includes(name) === false) {
    return {
      cause: `The plugin reads ctx.${name}, which is not a service of this host.`,
      error,
      fix: `Stop reading it; for a path, use import.meta.dirname or $DSH_HOME. If a plugin provides it, add "${name}" to the exported "inject", and list that plugin under "companions" in the scenario.`,
    }
  }
  const [cause, fix] = FALLBACKS[phase]
  return matchRules([...INSTALL_ERRORS, ...RUNTIME_ERRORS], error) ?? { cause, error, fix }
}

const DEFECT =
  /^(?:\w*Error: )*(?:Cannot find (?:module|package) '|cannot get property "[^"]+" without inject|The requested module|\S+ is not (?:defined|a function|a constructor)|tool "[^"]+" returned invalid output|ENOENT[^\n]*\/profiles\/[\w-]+\/node_modules\/)/

/** Whether `error` indicates a bug that depends on neither the input nor the network. */
export const isDefect = (error: string): boolean => DEFECT.test(error)

/** Whether `error` was thrown by the JavaScript engine rather than by a `throw` statement. */
export const isEngineError = (error: string): boolean =>
  isDefect(error) ||
  /Cannot (?:read|set) propert|Cannot (?:destructure|assign to read only)|is not (?:iterable|extensible)/.test(error)
