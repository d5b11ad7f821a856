import { redact } from '@dsh-reins/core/redact'
import { throwInvalidArguments } from '../util/denial.ts'

/** Rejects a text for testers or customers if the prompt could not show exactly what would be published. */
export function validatePublicText(parameter: string, text: string): void {
  if (redact(text) !== text) {
    throwInvalidArguments(
      `\`${parameter}\` contains what looks like a secret, and other people would read it. Remove the secret.`,
    )
  }
  if (/^@(?:env|file):/.test(text)) {
    throwInvalidArguments(
      `\`${parameter}\` starts with @env: or @file:. Pass the text itself, so that the prompt can show it.`,
    )
  }
}
