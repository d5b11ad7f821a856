export * from './command.ts'
export { formatColumns } from './help.ts'
export * from './output.ts'
export * from './run.ts'
