export { compact as default } from '../../tsup.base.ts'
