import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { computeSha256 } from '@dsh-reins/core/base'
import { getOrCreateCacheEntry } from '../host/cache.ts'
import { getPnpmEnv, getPnpmPath } from '../host/pnpm.ts'
import { startProcess, runOrThrow } from '../host/process.ts'
import { requireHere } from '../package.ts'
import type { Runner } from './runner.ts'

const DOCKERFILE = `FROM node:26-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends chromium git && rm -rf /var/lib/apt/lists/*
`
const LINUX_INSTALL_FLAGS = ['--os=linux', `--cpu=${process.arch}`, '--libc=glibc']

const inspectImage = (image: string) =>
  startProcess(['docker', 'image', 'inspect', '--format', '{{.Id}}', '--', image]).exited

/** Returns the id of `requestedImage` or of the default image, pulling or building it if necessary. */
async function resolveImageId(requestedImage: string | undefined, signal: AbortSignal): Promise<string> {
  const image = requestedImage ?? `dsh-reins-testkit:${computeSha256(DOCKERFILE).slice(0, 12)}`
  const inspection = await inspectImage(image)
  if (inspection.exitCode === 0) return inspection.stdout.trim()
  const createBuildContext = () =>
    getOrCreateCacheEntry('images', computeSha256(DOCKERFILE), (directory) =>
      writeFile(join(directory, 'Dockerfile'), DOCKERFILE),
    )
  const args = requestedImage ? ['pull', '--', image] : ['build', '--tag', image, await createBuildContext()]
  await runOrThrow(
    `Docker cannot get the image ${image}. Pass a local image with --docker-image.`,
    ['docker', ...args],
    {
      signal,
    },
  )
  return (await inspectImage(image)).stdout.trim()
}

/** Returns the directory of a pnpm binary for Linux. */
async function resolveLinuxPnpm(signal: AbortSignal): Promise<string> {
  if (process.platform === 'linux') return dirname(getPnpmPath())
  const name = `@pnpm/exe.linux-${process.arch}`
  const { version } = requireHere(join(dirname(getPnpmPath()), 'package.json')) as { version: string }
  const install = async (cwd: string) => {
    await writeFile(join(cwd, 'package.json'), '{}')
    const flags = ['--ignore-workspace', '--config.node-linker=hoisted', ...LINUX_INSTALL_FLAGS]
    const argv = [getPnpmPath(), 'add', `${name}@${version}`, ...flags]
    await runOrThrow('Cannot install pnpm for the container.', argv, { cwd, env: getPnpmEnv(), signal })
  }
  return join(await getOrCreateCacheEntry('pnpm', `${version}-${process.arch}`, install, signal), 'node_modules', name)
}

/** Runs the worker in a read-only container with no network or capabilities. Mounts keep their paths. */
export async function createDockerRunner(requestedImage: string | undefined, signal: AbortSignal): Promise<Runner> {
  const [image, pnpm] = await Promise.all([resolveImageId(requestedImage, signal), resolveLinuxPnpm(signal)])
  // --mount takes a line of CSV.
  const formatMount = (source: string, target: string, ...options: string[]) => [
    '--mount',
    ['type=bind', `source=${source}`, `target=${target}`, ...options]
      .map((field) => `"${field.replaceAll('"', '""')}"`)
      .join(','),
  ]
  return {
    name: 'docker',
    identity: image,
    path: `${pnpm}:/usr/local/bin:/usr/bin:/bin`,
    installFlags: process.platform === 'linux' ? [] : LINUX_INSTALL_FLAGS,
    buildCommand(script, { root, readOnly, tmpfs }, env) {
      const name = `dsh-test-${randomUUID()}`
      return {
        env: process.env,
        argv: [
          ['docker', 'run', '--rm', '--interactive', '--init', `--name=${name}`, '--log-driver=none'],
          ['--network=none', '--read-only', '--cap-drop=ALL', '--security-opt=no-new-privileges'],
          ['--user', `${process.getuid?.()}:${process.getgid?.()}`],
          ['--tmpfs', '/tmp:exec,mode=1777'],
          tmpfs.flatMap((path) => ['--tmpfs', `${path}:mode=1777`]),
          formatMount(root, root),
          formatMount(join(root, 'passwd'), '/etc/passwd', 'readonly'),
          [pnpm, ...readOnly].flatMap((path) => formatMount(path, path, 'readonly')),
          Object.entries(env).flatMap(([key, value]) => ['--env', `${key}=${value}`]),
          ['--workdir', root, '--entrypoint', 'node', image, script],
        ].flat(),
        cleanUp: () => startProcess(['docker', 'rm', '--force', name]).exited,
      }
    },
  }
}
