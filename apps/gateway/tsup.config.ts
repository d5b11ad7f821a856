import { base } from '../../tsup.base.ts'

export default { ...base, dts: false }
