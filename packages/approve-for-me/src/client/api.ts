import { useCallback, useEffect, useState } from 'react'
import type { ActionName, ActionRequest, ActionResponse, Reply, Snapshot } from '../api/protocol.ts'
import { getErrorDetail, type Message, MessageError } from '../messages.ts'
import type { Translate } from './locales/en.ts'

const POLL_INTERVAL_MS = 3000

export type ApiClient = <Name extends ActionName>(
  action: Name,
  request: ActionRequest<Name>,
) => Promise<ActionResponse<Name>>
type Mutation = 'save-rule' | 'delete-rule' | 'save-settings' | 'clear-history'

export interface TabProps {
  api: ApiClient
  t: Translate
  snapshot: Snapshot
  /** Sends a mutation for the displayed revision, and shows its result. Resolves to whether it succeeded. */
  applyChange: <Name extends Mutation>(
    action: Name,
    request: Omit<ActionRequest<Name>, 'expectedRevision'>,
  ) => Promise<boolean>
}

export function createApiClient(send: (body: object) => Promise<unknown>): ApiClient {
  return async (action, request) => {
    const reply = (await send({ action, ...request })) as Reply<never>
    if (!reply.ok) throw new MessageError(reply.message)
    return reply.value
  }
}

/** Sends a request and, with `shouldPoll`, repeats it while the page is visible. Keeps the last value while loading. */
export function useQuery<Name extends ActionName>(
  api: ApiClient,
  action: Name,
  request: ActionRequest<Name>,
  shouldPoll = true,
) {
  const [result, setResult] = useState<{ value?: ActionResponse<Name>; error?: Message }>({})
  const [refreshCount, setRefreshCount] = useState(0)
  const refresh = useCallback(() => setRefreshCount((count) => count + 1), [])
  const requestJson = JSON.stringify(request)
  useEffect(() => {
    let isCurrent = true
    let timer: number | undefined
    const scheduleRefresh = () =>
      (timer = setTimeout(() => (document.hidden ? scheduleRefresh() : refresh()), POLL_INTERVAL_MS))
    void api(action, JSON.parse(requestJson) as ActionRequest<Name>)
      .then(
        (value) => isCurrent && setResult({ value }),
        (error: unknown) => isCurrent && setResult((previous) => ({ ...previous, error: getErrorDetail(error) })),
      )
      .then(() => isCurrent && shouldPoll && scheduleRefresh())
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [api, action, requestJson, shouldPoll, refreshCount, refresh])
  return { ...result, refresh }
}
