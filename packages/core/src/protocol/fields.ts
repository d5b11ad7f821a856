// Field schemas that several messages share.
import * as z from 'zod/mini'

const MAX_CHAIN_LENGTH = 32

/** Ids are stored in database columns, where one value that the database rejects would fail its whole batch. */
export const idSchema = z
  .string()
  .check(z.maxLength(256), z.regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not contain control characters'))

export const nameSchema = z.string().check(z.maxLength(4096))

/** A list with one item for each agent in a delegation chain. */
export function defineChain<Item extends z.ZodMiniType>(itemSchema: Item) {
  return z.array(itemSchema).check(z.maxLength(MAX_CHAIN_LENGTH))
}

/** An optional field whose invalid value is parsed as `undefined`, so that it cannot invalidate the whole message. */
export function defineLenientField<Value extends z.ZodMiniType>(valueSchema: Value) {
  return z.optional(z.catch(z.optional(valueSchema), undefined))
}
