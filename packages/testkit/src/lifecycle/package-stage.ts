import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { runChecks } from '../checks/index.ts'
import { createPass, prefixCause } from '../model/assertion.ts'
import type { PackageInfo } from '../model/plan.ts'
import type { GateRequest, Source } from '../model/request.ts'
import { catchStageFailure, StageFailure, type StageResult } from '../model/stage.ts'
import type { PackContext } from '../source/pack-context.ts'
import { packSource } from '../source/pack.ts'
import { readTarball } from '../source/tarball.ts'

export interface Packages {
  subject: PackageInfo
  previous: PackageInfo | undefined
  companions: PackageInfo[]
  gitCommit: string | null
}

/** Packs every source, and runs the checks that need no host. */
export async function packSources(
  request: GateRequest,
  context: PackContext,
): Promise<{ stageResult: StageResult; packages: Packages }> {
  const pack = async (source: Source, name: string) => {
    const packed = await packSource(source, {
      ...context,
      temporaryDirectory: join(context.temporaryDirectory, name),
      saveLogs: (step, exit) => context.saveLogs(name === 'subject' ? step : `${name}-${step}`, exit),
    })
    // Pack scripts cannot write to this directory, and the other workers mount it read-only.
    const tarball = join(context.temporaryDirectory, 'tarballs', `${name}.tgz`)
    await rename(packed.tarball, tarball)
    return { ...packed, ...readTarball(tarball) }
  }
  const packAuxiliary = async (source: Source, name: string) => {
    try {
      return (await pack(source, name)).info
    } catch (error) {
      const prefix = `The scenario also needs ${source.input}, which cannot be packed.`
      throw new StageFailure('infrastructure', `${name}.pack`, prefixCause(prefix, catchStageFailure(error).diagnostic))
    }
  }
  const tasks = [
    pack(request.subject, 'subject'),
    request.previous ? packAuxiliary(request.previous, 'previous') : Promise.resolve(undefined),
    ...request.companions.map((source, index) => packAuxiliary(source, `companion-${index + 1}`)),
  ] as const
  // After a failure, the other tasks must finish writing before the directory is deleted.
  await Promise.allSettled(tasks)
  const [packed, previous, ...companions] = await Promise.all(tasks)
  const { info: subject, files, gitCommit } = packed
  if (previous && previous.name !== subject.name) {
    throw new StageFailure('assertion', 'update.package-name', {
      cause: `The version to update from is ${previous.name}, not ${subject.name}, so users would have both installed.`,
      fix: 'Update from an earlier version of the same package.',
    })
  }
  const digest = {
    ...createPass('subject.pack.digest', 'The tarball is identified by its content'),
    actual: subject.digest,
  }
  const assertions = await runChecks('packed', { ...packed, scenario: request.scenario }, [digest])
  return {
    stageResult: { summary: `Packed ${subject.name}@${subject.version}, ${files.size} files`, assertions },
    packages: { subject, previous, companions, gitCommit },
  }
}
