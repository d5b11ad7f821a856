import { join } from 'node:path'
import { getDshHome } from '@dsh-reins/core/base'

/** Returns the plugin's data directory, which is not created until there is something to store. */
export const getStoreDirectory = (): string => join(getDshHome(), 'approve-for-me')
