import type { CallEntry, EventEntry } from '@dsh-reins/core/base'

interface ItemMetadata {
  /** The start time, in ISO 8601. */
  time: string
  user?: string | undefined
}

type ResultField = 'outcome' | 'durationMs'

/** A call. `outcome` and `durationMs` are missing until its client reports them to the gateway. */
export interface TimelineCall
  extends Omit<CallEntry, ResultField>, Partial<Pick<CallEntry, ResultField>>, ItemMetadata {
  /** The subagent's name. */
  agent?: string | undefined
  /** True if a client reported the call and the gateway made no decision on it. */
  unchecked?: boolean
}

export type TimelineItem = TimelineCall | (EventEntry & ItemMetadata)

export interface SessionNode extends ItemMetadata {
  type: 'session'
  id: string | undefined
  agent?: string | undefined
  children: (SessionNode | TimelineItem)[]
}

/** Groups items by session in time order. A subagent's node is inserted in its parent at the time of its first item. */
export function buildSessionTree(items: readonly TimelineItem[]): SessionNode[] {
  const roots: SessionNode[] = []
  const nodesByPath = new Map<string, SessionNode>()
  // An event has no `chain`, so it takes that of a call in the same session.
  const chainsBySession = new Map(
    items.flatMap((item) => (item.type === 'call' ? [[item.session, item.chain] as const] : [])),
  )
  for (const item of items.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))) {
    const { time, user, session } = item
    const chain = (item.type === 'call' ? item.chain : chainsBySession.get(session)) ?? []
    let path = JSON.stringify(user ?? '')
    let parent: SessionNode | undefined
    for (const id of [...chain, session]) {
      path += JSON.stringify(id ?? '')
      let node = nodesByPath.get(path)
      if (!node) {
        node = { type: 'session', id, time, user, children: [] }
        nodesByPath.set(path, node)
        const siblings = parent?.children ?? roots
        siblings.push(node)
      }
      parent = node
    }
    parent?.children.push(item)
    if (parent && item.type === 'call') parent.agent ??= item.agent
  }
  return roots
}
