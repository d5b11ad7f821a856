import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { getAuditDirectory, readAuditLog } from '@dsh-reins/core'
import { call, isWrapperCallId } from '@dsh-reins/testkit'

export const ROOT = new URL('../../../../', import.meta.url)
export const ACP = new URL('packages/acp-govern', ROOT)

/** Assembled at run time, so that no file contains a string in the format of a token. */
export const SECRET = ['ghp', 'R8x2Lq9Tz4Wm7Vb1Nc6Kd3Hf5Js0Ya8Ue2Pi'].join('_')

/** The audit records of the scripted calls, oldest first. The calls that the scripted model adds are omitted. */
export const readCallRecords = (home, session?) =>
  [...readAuditLog(getAuditDirectory({ DSH_HOME: home.dshHome }))]
    .filter(({ type, callId }) => type === 'call' && !isWrapperCallId(callId))
    .filter((record) => !session || record.session === session.id || record.chain?.includes(session.id))

export const existsInWorkspace = (home, name) => existsSync(join(home.workspace, name))

/** A step that calls the host's tool for loading code into itself. The session needs the `cordis` agent preset. */
export const loadCode =
  (id) =>
  ({ tools }) =>
    tools.includes('cordis_run')
      ? call('cordis_run', { pluginId: id, packageId: 'package', mode: 'run' })
      : call('plugin_manager', { action: 'set_plugin', target: id, enabled: true })
