import { formatCount } from '@dsh-reins/core/base'
import isLessThan from 'semver/functions/lt.js'
import { AGE_RATING_BOOLEANS, AGE_RATING_LEVELS, RECENT_QUESTIONS } from '../../app-store-connect/age-rating.ts'
import { type Build, describeBuild } from '../../app-store-connect/builds.ts'
import { formatList, joinSentences } from '../../util/format.ts'
import { getList, getText, getValue, isObject } from '../../util/json.ts'
import { createAgeRatingFix, createDiscoverFix, createEncryptionFix, type Fix } from './fixes.ts'

export interface Assessment {
  status: 'ok' | 'needs-action' | 'unknown'
  reason: string
  fix?: Fix | undefined
}

const UNRECOGNIZED_RESPONSE: Assessment = { status: 'unknown', reason: 'The response has an unrecognized format.' }
const AGE_RATING_QUESTIONS = Object.keys({ ...AGE_RATING_BOOLEANS, ...AGE_RATING_LEVELS })

export function assessAgeRating(appId: string, response: unknown, ascVersion: string | undefined): Assessment {
  if (!isObject(getValue(response, 'data'))) return UNRECOGNIZED_RESPONSE
  const unanswered = AGE_RATING_QUESTIONS.filter(
    (question) => (getValue(response, 'data', 'attributes', question) ?? '') === '',
  )
  if (unanswered.length === 0) {
    return { status: 'ok', reason: 'Every question is answered. Only the user can say whether the answers are true.' }
  }
  const isOldAsc = ascVersion !== undefined && isLessThan(ascVersion, RECENT_QUESTIONS.ascVersion)
  const { settable, unsettable } = Object.groupBy(unanswered, (question) =>
    isOldAsc && RECENT_QUESTIONS.names.includes(question) ? 'unsettable' : 'settable',
  )
  const reason = joinSentences(
    `${formatCount(unanswered.length, 'question is', 'questions are')} unanswered: ${formatList(unanswered)}.`,
    unsettable &&
      `asc ${ascVersion} cannot set ${formatList(unsettable)}: upgrade to ${RECENT_QUESTIONS.ascVersion} or later, or answer in App Store Connect.`,
  )
  return { status: 'needs-action', reason, fix: settable && createAgeRatingFix(appId, settable) }
}

export function assessEncryption(response: unknown, build: Build | undefined): Assessment {
  const subject = build && `The newest build, ${describeBuild(build)},`
  if (build?.usesNonExemptEncryption === false)
    return { status: 'ok', reason: `${subject} declares no non-exempt encryption.` }
  if (build && build.usesNonExemptEncryption === undefined) {
    return {
      status: 'needs-action',
      reason: `${subject} has not answered export compliance.`,
      fix: createEncryptionFix(build.id),
    }
  }
  if (!Array.isArray(getValue(response, 'data'))) return UNRECOGNIZED_RESPONSE
  const states = getList(response, 'data').map(
    (row) => getText(row, 'attributes', 'appEncryptionDeclarationState') ?? 'unknown',
  )
  const fix = createDiscoverFix('encryption declarations create')
  if (states.includes('APPROVED')) return { status: 'ok', reason: 'Apple has approved an encryption declaration.' }
  if (states.includes('IN_REVIEW'))
    return { status: 'unknown', reason: 'Apple is still reviewing the encryption declaration.' }
  if (states.length > 0)
    return { status: 'needs-action', reason: `No encryption declaration is approved: ${formatList(states)}.`, fix }
  if (build)
    return {
      status: 'needs-action',
      reason: `${subject} uses non-exempt encryption, and there is no declaration.`,
      fix,
    }
  return { status: 'unknown', reason: 'There is no declaration, and no build shows whether one is needed.' }
}

export function assessAccessibility(response: unknown): Assessment {
  if (!Array.isArray(getValue(response, 'data'))) return UNRECOGNIZED_RESPONSE
  const getDeviceFamilies = (state: string) =>
    getList(response, 'data')
      .filter((row) => getValue(row, 'attributes', 'state') === state)
      .map((row) => getText(row, 'attributes', 'deviceFamily') ?? '?')
  const published = getDeviceFamilies('PUBLISHED')
  const unpublished = getDeviceFamilies('DRAFT').filter((family) => !published.includes(family))
  if (unpublished.length > 0) {
    const reason = `The labels for ${formatList(unpublished)} are only a draft.`
    return { status: 'needs-action', reason, fix: createDiscoverFix('accessibility update publish') }
  }
  if (published.length > 0) return { status: 'ok', reason: `Labels are published for ${formatList(published)}.` }
  const reason = 'No accessibility labels are published. That does not block a submission.'
  return { status: 'needs-action', reason, fix: createDiscoverFix('accessibility create') }
}

export function assessPricing(response: unknown): Assessment {
  if (getValue(response, 'isFree') === true) return { status: 'ok', reason: 'The app is free.' }
  const price = getText(response, 'customerPrice')
  if (!price) return UNRECOGNIZED_RESPONSE
  const formattedPrice = joinSentences(price, getText(response, 'currency'))
  return {
    status: 'ok',
    reason: `The price is ${formattedPrice}. The API cannot show whether the Paid Apps agreement is in effect.`,
  }
}
