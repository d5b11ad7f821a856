import type { ProgramTable, ProgramTables } from '../analysis/invocation.ts'
import { checkCleanTask, RUNS_CODE } from './define.ts'

function defineBuildTool(probes: string): ProgramTable {
  return { is: RUNS_CODE, flags: '*', probes }
}

export const createToolchainTables = (): ProgramTables => ({
  'java javac kotlin kotlinc scala': defineBuildTool('-version --version -help --help'),
  'gcc g++ cc c++ clang clang++ gfortran': defineBuildTool('--version -v --help -dumpversion -dumpmachine'),
  'make gmake mvn gradle': { ...defineBuildTool('--version -v --help'), analyze: checkCleanTask },
  'ninja just swift bazel': { ...defineBuildTool('--version'), analyze: checkCleanTask },
  'mvnw gradlew flutter sbt': { ...defineBuildTool(''), analyze: checkCleanTask },
  'rustc ruff': defineBuildTool('--version -V -vV --help'),
  'tsc eslint prettier lua luajit elixir nginx': defineBuildTool('--version -v --help'),
  'zig hugo kustomize golangci-lint': defineBuildTool('version --help'),
  'ffmpeg ffprobe magick convert': defineBuildTool('-version --version'),
  tmux: defineBuildTool('-V'),
  // Their help, unlike their version, loads the project's configuration.
  'jest vitest webpack flake8 pylint': defineBuildTool('--version'),
  'pytest py.test tox': defineBuildTool(''),
  [`cmake meson ld as gdb lldb swiftc dart julia R Rscript ghc cabal ocaml nim protoc black isort mypy pyright
    shellcheck shfmt hadolint clang-format clang-tidy rustfmt swiftlint esbuild vite turbo biome oxlint pandoc msgfmt
    code sphinx-build virtualenv corepack autoconf automake postgres mysqld redis-server mongod ldd nvcc dsh`]:
    defineBuildTool('--version --help'),
  reins: {
    commands: {
      explain: { is: 'read', flags: '--json --tool= --tier= --expect= --workspace= --policy=read' },
      policy: { commands: { check: { is: 'read', flags: '--json --workspace=', operands: 'read*' } } },
      audit: { commands: { 'list verify checkpoint': 'read' } },
    },
  },
})
