import { validatePublicText } from '../../app-store-connect/public-text.ts'
import { buildCommand } from '../../cli/command.ts'
import { joinSentences } from '../../util/format.ts'
import { getText, getValue } from '../../util/json.ts'
import { defineAction } from '../action.ts'
import { requireArgument } from '../arguments.ts'
import { prepareCommand, prepareNoOp } from '../operation.ts'
import { quoteUserText } from '../result/sanitize.ts'

export const reviewReplyAction = defineAction(['reviewId', 'text'], (args) => {
  const [reviewId, text] = [requireArgument(args, 'reviewId'), requireArgument(args, 'text')]
  validatePublicText('text', text)
  const argv = buildCommand('reviews respond', { 'review-id': reviewId, response: text })
  return {
    effect: argv,
    async prepare(runner) {
      const [review, response] = await Promise.all([
        runner.readJson(buildCommand('reviews view', { id: reviewId })),
        runner.readOptionalJson(buildCommand('reviews response for-review', { 'review-id': reviewId })),
      ])
      const existingReply = getText(response, 'data', 'attributes', 'responseBody')
      if (existingReply === text) return prepareNoOp(`Review ${reviewId} already has this reply.`)
      const attributes = getValue(review, 'data', 'attributes')
      const reviewText = ['title', 'body'].flatMap((key) => getText(attributes, key) ?? []).join(': ')
      // The reply comes last, so that nothing in it can pass for part of the description.
      const prompt = joinSentences(
        `Publish a PUBLIC reply on the App Store to the ${getText(attributes, 'rating') ?? '?'}-star review ${quoteUserText(reviewText)}.`,
        existingReply && `It replaces the reply ${quoteUserText(existingReply)}.`,
        `The exact text: “${text}”`,
      )
      return prepareCommand(runner, argv, { prompt })
    },
  }
})
