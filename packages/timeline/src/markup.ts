import { escapeControlCharacters } from '@dsh-reins/core/base'

/** HTML that is already escaped, which `markup` inserts unchanged. */
export class Markup {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }
}

type TemplateValue = Markup | string | number | false | undefined | readonly TemplateValue[]

function renderValue(value: TemplateValue): string {
  if (value instanceof Markup) return value.text
  if (typeof value === 'object') return Array.isArray(value) ? value.map(renderValue).join('') : ''
  if (value === false || value === undefined) return ''
  return escapeControlCharacters(String(value)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** A template tag that escapes each value for element content or a quoted attribute, control characters included. */
export function markup(template: TemplateStringsArray, ...values: TemplateValue[]): Markup {
  return new Markup(template.map((literal, index) => literal + renderValue(values[index])).join(''))
}
