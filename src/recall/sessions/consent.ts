import type { Caller } from '../../journal/caller.ts'

export const coverSessions = async (_caller: Caller): Promise<boolean> => false

export const leaveOutSession = async (_caller: Caller, _session: string): Promise<void> => {}
