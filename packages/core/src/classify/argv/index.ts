export { isCredentialFile } from '../credential-files.ts'
export { type ArgvClassification, classifyArgv } from './classify.ts'
export type { EffectText } from './effect.ts'
export type { CommandTable, FlagTable } from './table.ts'
