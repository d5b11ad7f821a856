import { type Command, InvalidArgumentError } from '@commander-js/extra-typings'

/** Creates an option parser that accepts an integer from `min` to `max`. */
export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN
    if (value >= min && value <= max) return value
    throw new InvalidArgumentError(`Expected an integer from ${min} to ${max}.`)
  }
}

/** Creates an option parser that accepts one of `choices`. */
export function createChoiceParser<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text)
    if (choice) return choice
    throw new InvalidArgumentError(`Expected one of ${choices.join(', ')}.`)
  }
}

/** Creates the parser of a `<name,...>` option, which may be repeated and may contain comma-separated items. */
export function createListParser<Item = string>(parseItem = (text: string) => text as Item) {
  return (text: string, previousItems: Item[] | undefined): Item[] => {
    const items = text.split(',').map((item) => item.trim())
    if (items.includes('')) throw new InvalidArgumentError('Expected a comma-separated list with no empty item.')
    return [...(previousItems ?? []), ...items.map((item) => parseItem(item))]
  }
}

/**
 * Rejects three mistakes that commander accepts: an empty value (`--data "$UNSET"`), a flag consumed as a value
 * (`--out --json`), and a second value for an option that is not a `<name,...>` list.
 */
export function rejectAmbiguousValues(command: Command, args: readonly string[]): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let valueCount = 0
    command.on(`option:${option.name()}`, (value: string) => {
      if (value === '') command.error(`option '${option.flags}' requires a non-empty value`)
      if (/^-./.test(value) && args.includes(value)) {
        command.error(`option '${option.flags}' requires a value. To pass '${value}', write ${option.long}=${value}`)
      }
      if (++valueCount > 1 && !option.flags.endsWith(',...>')) {
        command.error(`option '${option.flags}' can be specified only once`)
      }
    })
  }
}
