import { basename } from 'node:path'
import type { CommandInvocation } from '@dsh-reins/core/base'
import type { Config } from '../config.ts'

/** Matches `asc` and release asset names such as `asc_7.27.1_macOS_arm64`. */
const ASC_NAME = /^asc(?:_\d[\w.]*)?(?:\.exe)?$/i

/** The file name of the configured asc binary. */
export function getBinaryName(config: Pick<Config, 'ascPath'>): string {
  return basename(config.ascPath ?? process.env.ASC_CLI_PATH ?? 'asc')
}

export function isAscInvocation({ argv: [name = ''] }: CommandInvocation, config: Pick<Config, 'ascPath'>): boolean {
  return ASC_NAME.test(name) || name === getBinaryName(config)
}
