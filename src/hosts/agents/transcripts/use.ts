// Makes the connected agents' transcripts a source of sessions. Their reader is loaded when it is first needed.
import type { JournalCaches } from '../../../journal/cache.ts'
import { readersOf, type SessionReader } from '../../../recall/sessions/readers.ts'
import { AGENT_NAMES, isConnected } from '../connections.ts'

const reader: SessionReader = async (caller, store, hurried) => {
  if (AGENT_NAMES.some(agent => isConnected(caller.home, agent) || store.records(agent).length > 0))
    await (await import('./read.ts')).readTranscripts(caller, store, hurried)
}

/** Lets every search and briefing that uses `caches` read them. It is safe to repeat. */
export const useTranscripts = (caches: JournalCaches): void => void readersOf(caches).add(reader)
