/** Calls `observer` before each call of `target[method]`. */
export function observeCalls(target: object, method: string, observer: (args: unknown[], self: unknown) => void): void {
  const apply = (original: () => unknown, self: unknown, args: unknown[]) => {
    observer(args, self)
    return Reflect.apply(original, self, args)
  }
  Reflect.set(target, method, new Proxy(Reflect.get(target, method) as () => unknown, { apply }))
}
