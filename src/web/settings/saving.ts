import { useRef, useState } from 'react'
import type { Args } from '../channel.ts'
import { useAction } from '../hooks.ts'

interface Saving<T> {
  /** What the user chose, until the settings on the page were read after it was saved. */
  pending?: T
  save<M extends 'change' | 'pin'>(chosen: T | undefined, method: M, args: Args<M>): void
  error?: string
}

/** Saves one control's changes in their order, so that a key held down loses none. */
export function useSaving<T>({ readAt }: { readAt: number }): Saving<T> {
  const { run, error } = useAction()
  const [last, setLast] = useState<{ chosen?: T; savedAt: number }>({ savedAt: 0 })
  const queue = useRef<Promise<unknown>>()
  return {
    error,
    pending: readAt < last.savedAt ? last.chosen : undefined,
    save(chosen, method, args) {
      const saving = { chosen, savedAt: Infinity }
      setLast(saving)
      queue.current = Promise.resolve(queue.current).then(async () => {
        const savedAt = ((await run(method, args))?.data as number | undefined) ?? 0
        setLast(latest => (latest === saving ? { chosen, savedAt } : latest))
      })
    },
  }
}
