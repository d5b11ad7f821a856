/**
 * Returns the process-wide value stored under `key`, creating it on first use. Each plugin bundles its own copy of
 * core, so a module-level variable is visible to one plugin only.
 *
 * Copies of different versions read and write the same value. It must hold plain data only (no class instances or
 * functions from core), and a change to its shape needs a new version in `key`.
 */
export function getSharedState<State extends object>(key: `reins/v${number}/${string}`, create: () => State): State {
  const symbol = Symbol.for(key)
  // Not enumerable, so that logging `globalThis` does not print the value.
  if (!Object.hasOwn(globalThis, symbol)) Object.defineProperty(globalThis, symbol, { value: create() })
  return Reflect.get(globalThis, symbol) as State
}
