import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { getErrorMessage } from '@dsh-reins/core/base'

type Methods<T> = { [K in keyof T]: (...args: never[]) => unknown }

/** The methods of the other process. Arguments and results are serialized as JSON. */
export type Remote<T extends Methods<T>> = {
  [K in keyof T]: (...args: Parameters<T[K]>) => Promise<Awaited<ReturnType<T[K]>>>
}

type Message =
  | { id: number; method: string; args: never[] }
  | { id: number; method?: never; result?: unknown; error?: string }

export class ChannelClosedError extends Error {}

/** Opens a two-way RPC channel over newline-delimited JSON. The other process can call the methods of `local`. */
export function openChannel<T extends Methods<T>>(input: Readable, output: Writable, local: object): Remote<T> {
  const pendingCalls = new Map<number, PromiseWithResolvers<unknown>>()
  let lastId = 0
  let isClosed = false
  const send = (message: Message) => output.write(`${JSON.stringify(message)}\n`)
  const close = () => {
    isClosed = true
    for (const call of pendingCalls.values()) call.reject(new ChannelClosedError('The other process has exited.'))
  }
  const receive = async (line: string) => {
    const message = JSON.parse(line) as Message
    const { id } = message
    if (message.method === undefined) {
      if (message.error === undefined) pendingCalls.get(id)?.resolve(message.result)
      else pendingCalls.get(id)?.reject(new Error(message.error))
      pendingCalls.delete(id)
      return
    }
    try {
      const method = Object.hasOwn(local, message.method) ? Reflect.get(local, message.method) : undefined
      send({ id, result: await method(...message.args) })
    } catch (error) {
      send({ id, error: getErrorMessage(error) })
    }
  }
  // Ignore EPIPE: `input` also closes when the other process exits.
  output.on('error', () => {})
  input.on('close', close)
  createInterface({ input })
    .on('line', (line) => void receive(line).catch(close))
    .on('error', close)
    .on('close', close)

  const callRemote = (method: string, args: never[]) => {
    const call = Promise.withResolvers<unknown>()
    // Notifications are not awaited, and must not cause an unhandled rejection.
    call.promise.catch(() => {})
    pendingCalls.set(++lastId, call)
    if (isClosed) close()
    else send({ id: lastId, method, args })
    return call.promise
  }
  const get = (_: object, method: string) =>
    method === 'then' ? undefined : (...args: never[]) => callRemote(method, args)
  return new Proxy({}, { get }) as Remote<T>
}
