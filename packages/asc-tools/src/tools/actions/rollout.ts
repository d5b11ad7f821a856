import { findApp } from '../../app-store-connect/app.ts'
import {
  describePhasedRelease,
  describeVersion,
  fetchPhasedRelease,
  findVersions,
  selectVersion,
} from '../../app-store-connect/versions.ts'
import { buildCommand } from '../../cli/command.ts'
import { throwFailure } from '../../cli/failure.ts'
import { defineAction } from '../action.ts'
import { requireApp, requireArgument } from '../arguments.ts'
import { prepareCommand, prepareNoOp } from '../operation.ts'

const STATUS_HINT = 'The job release-status shows the state of each version.'

const ROLLOUT_PROMPTS = {
  PAUSED: ['Pause', 'Automatic updates stop. Anyone can still download the version manually.'],
  ACTIVE: ['Resume', 'Automatic updates continue on the 7-day schedule.'],
  COMPLETE: ['Complete', 'The version goes to ALL users now. This cannot be undone.'],
} as const

/** Defines the action that moves the phased release of the live version to `state`. */
export function defineRolloutAction(state: keyof typeof ROLLOUT_PROMPTS) {
  return defineAction(['version', 'platform'], (args, context) => {
    const appSelector = requireApp(args, context)
    const buildUpdateCommand = (id?: string) =>
      buildCommand('versions phased-release update', { id, state, confirm: state === 'COMPLETE' && args.confirm })
    return {
      effect: buildUpdateCommand(),
      async prepare(runner) {
        const app = await findApp(runner, appSelector)
        const liveVersions = (await findVersions(runner, app.id, args)).filter(({ phase }) => phase === 'live')
        const version =
          selectVersion(liveVersions) ??
          throwFailure(
            'state-conflict',
            `${app.label} has no live version ${args.version ?? 'on the App Store'}.`,
            STATUS_HINT,
          )
        const subject = describeVersion(app, version)
        const rollout =
          (await fetchPhasedRelease(runner, version.id)) ??
          throwFailure(
            'state-conflict',
            `The ${subject} has no phased release.`,
            'It is already available to all users.',
          )
        if (rollout.state === state) return prepareNoOp(`The phased release of ${subject} is already ${state}.`)
        if (rollout.state === 'COMPLETE') {
          throwFailure(
            'state-conflict',
            `The phased release of ${subject} is COMPLETE.`,
            'To fix it, release a new version.',
          )
        }
        const [verb, consequence] = ROLLOUT_PROMPTS[state]
        const prompt = `${verb} the phased release of ${subject}, which is ${describePhasedRelease(rollout)}. ${consequence}`
        return prepareCommand(runner, buildUpdateCommand(rollout.id), { prompt })
      },
    }
  })
}

/** Releases an approved version whose release type is manual. */
export const releaseAction = defineAction(['version', 'platform'], (args, context) => {
  const appSelector = requireApp(args, context)
  const versionString = requireArgument(args, 'version')
  const buildReleaseCommand = (id?: string) =>
    buildCommand('versions release', { 'version-id': id, confirm: args.confirm })
  return {
    effect: buildReleaseCommand(),
    async prepare(runner) {
      const app = await findApp(runner, appSelector)
      const version =
        selectVersion(await findVersions(runner, app.id, args)) ??
        throwFailure('not-found', `${app.label} has no version ${versionString}.`, STATUS_HINT)
      const subject = describeVersion(app, version)
      if (version.phase === 'live' || version.state.startsWith('PROCESSING_FOR_')) {
        return prepareNoOp(`The ${subject} is already released (${version.state}).`)
      }
      if (version.state !== 'PENDING_DEVELOPER_RELEASE') {
        throwFailure(
          'state-conflict',
          `The ${subject} is ${version.state}, not PENDING_DEVELOPER_RELEASE.`,
          STATUS_HINT,
        )
      }
      const audience = (await fetchPhasedRelease(runner, version.id)) ? 'in phases over 7 days' : 'to all users at once'
      const prompt = `RELEASE ${subject} on the App Store now, ${audience}. This cannot be undone.`
      return prepareCommand(runner, buildReleaseCommand(version.id), { prompt })
    },
  }
})
