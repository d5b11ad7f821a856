import { createHome, type Home, type HomeOptions } from '@dsh-reins/testkit'
import { execa } from 'execa'
import { CHAPTERS } from './chapters/index.ts'

export const ROOT = new URL('../../../', import.meta.url)

/** Packs every plugin into a temporary home of the real host, whose workspace is a new git repository. */
export async function createTourHome(env: HomeOptions['env'] = {}): Promise<Home> {
  const mergeOption = <Key extends 'rows' | 'env' | 'files'>(key: Key) =>
    Object.assign({}, ...CHAPTERS.map(({ home }) => home?.[key])) as NonNullable<HomeOptions[Key]>
  const home = await createHome({
    plugins: CHAPTERS.map(({ plugin }) => new URL(`packages/${plugin}`, ROOT)),
    rows: mergeOption('rows'),
    files: mergeOption('files'),
    env: { ...mergeOption('env'), ...env },
    // The host's sandbox leaves the temporary directory writable, so no path in a home there is outside the sandbox.
    outsideTemp: true,
  })
  try {
    for (const chapter of CHAPTERS) await chapter.prepare?.(home)
    const git = execa({
      cwd: home.workspace,
      env: { PATH: process.env.PATH ?? '', HOME: home.userHome },
      extendEnv: false,
    })
    await git`git init --quiet`
    await git`git add --all`
    await git`git -c user.name=Tour -c user.email=tour@example.com commit --quiet -m ${'Start the notes app'}`
    return home
  } catch (error) {
    await home.dispose()
    throw error
  }
}
