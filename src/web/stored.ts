// The state of a session's views. The host unmounts a tab that is left, so it is kept in the browser tab's storage.
import { useCallback, useContext, useSyncExternalStore } from 'react'
import { SurroundingsContext } from './hooks.ts'

/** Holds it too where the storage is full or forbidden. */
const values = new Map<string, unknown>()
const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

const storageKey = (session: string | undefined, name: string): string => `daybook ${session} ${name}`

/** What this browser tab has kept under `name` for a session. */
export function readStored<T>(session: string | undefined, name: string): T | undefined {
  const key = storageKey(session, name)
  try {
    if (!values.has(key)) values.set(key, JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined)
  } catch {}
  return values.get(key) as T | undefined
}

/** `undefined` deletes it. */
export function writeStored(session: string | undefined, name: string, value: unknown): void {
  const key = storageKey(session, name)
  values.set(key, value)
  try {
    if (value === undefined) sessionStorage.removeItem(key)
    else sessionStorage.setItem(key, JSON.stringify(value))
  } catch {}
  for (const listener of listeners) listener()
}

/** Deletes, in every session, each value whose name has this part. */
export function deleteStored(part: string): void {
  const named = (key: string): boolean => key.includes(part)
  for (const key of [...values.keys()].filter(named)) values.delete(key)
  try {
    for (const key of Object.keys(sessionStorage).filter(named)) sessionStorage.removeItem(key)
  } catch {}
  for (const listener of listeners) listener()
}

/** A value, and the function that sets or deletes it. */
export type Stored<T> = [T, (value: T | undefined) => void]

/** State that outlasts the component and a reload, and is shared by all that use this name in this session. */
export function useStored<T>(name: string, initial: T): Stored<T> {
  const { session } = useContext(SurroundingsContext).target
  const value = useSyncExternalStore(subscribe, () => readStored<T>(session, name))
  return [value ?? initial, useCallback(next => writeStored(session, name, next), [session, name])]
}
