import type { ReactNode } from 'react'
import { useLive } from '../hooks.ts'

/** The answer to `/daybook` in a session without messages, where the host shows none. */
export function Reply(): ReactNode {
  const reply = useLive('session', 'session', {}).data?.reply
  return reply && <output className="db db-reply">{reply}</output>
}
