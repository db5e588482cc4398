// Entries that the model did not ask for and would want to know of.
import { within } from '../shared/event-loop.ts'
import { sliceWhole } from '../shared/text.ts'
import { mask } from '../shared/secrets/find.ts'
import { citersOf } from '../journal/links/incoming.ts'
import { WorkspaceFiles } from '../journal/links/workspace-files.ts'
import type { Caller } from '../journal/caller.ts'
import { searchEntries } from './entries/search.ts'
import { openScope, type Scope } from './scopes.ts'
import { deservesHint } from '../search/confidence.ts'
import { readQuestion } from '../search/question.ts'
import type { Journal } from '../journal/journal.ts'
import type { Entry } from '../journal/types.ts'
import { storedTextFrame, titleLine } from './frame.ts'

const MOST_HINTS = 3
/** Long enough to check the files of a large journal, too short to build its index, which goes on meanwhile. */
const PATIENCE_MS = 150
/** In a longer message, people's own words come before or after what they paste. */
const SPOKEN = 400

function spokenParts(message: string): string[] {
  if (message.length <= SPOKEN) return [message]
  const [head, tail] = [sliceWhole(message, 0, SPOKEN), sliceWhole(message, message.length - SPOKEN)]
  const ends = [head.trimStart().split('\n', 1)[0]!, tail.trimEnd().split('\n').at(-1)!]
  return [...new Set(message.length <= 2 * SPOKEN ? [...ends, message] : ends)]
}

async function matching(scope: Scope, messages: string[]): Promise<Entry[]> {
  const found: Entry[] = []
  for (const part of messages.slice(-MOST_HINTS).flatMap(spokenParts)) {
    const { matches } = await searchEntries([scope], {
      questions: [readQuestion(part)],
      limit: MOST_HINTS,
      skipCommon: true,
    })
    found.push(
      ...matches.filter(match => !match.weak && match.support.some(deservesHint)).map(match => match.item.entry),
    )
  }
  return found
}

/** What has just happened in a session. */
export interface Occasion {
  /** What the user just said. */
  messages: string[]
  /** Absolute paths that the agent has read or edited for the first time. */
  files: string[]
  /** The ids that the model can see. */
  sees(id: string): boolean
}

/** The note, if there is one, and the entries that it names. */
export interface Hints {
  text?: string
  ids: string[]
  /** Whether the journal could be consulted in time. */
  looked: boolean
}

/** Up to three entries that bear on the occasion. It never waits long for the journal. */
export async function hintsFor(caller: Caller, journal: Journal, { messages, files, sees }: Occasion): Promise<Hints> {
  const scope = await within(PATIENCE_MS, openScope(caller, journal, undefined, true))
  if (!scope) return { ids: [], looked: false }
  const { snapshot } = scope
  const hints = new Map<string, string>()
  const offer = (id: string, remark = ''): void => {
    if (hints.size === MOST_HINTS || hints.has(id) || sees(id) || snapshot.catalog.corrections.replacedBy.has(id))
      return
    const entry = journal.cache.entry(id, snapshot.listing)
    if (entry && !entry.forgotten)
      hints.set(id, titleLine({ id, title: mask(entry.title, snapshot.notSecret) }, 100) + remark)
  }

  if (messages.length > 0 && snapshot.catalog.total > 0) {
    const found = await within(PATIENCE_MS, matching(scope, messages))
    for (const { id } of found ?? []) offer(id)
  }
  const workspace = new WorkspaceFiles(journal.place.sources, journal.place.root)
  for (const file of files) {
    const path = workspace.relative(file.replaceAll('\\', '/'))
    for (const { id } of await citersOf(snapshot, { path }, workspace, false))
      offer(id, ` (cites ${path.split('/').at(-1)})`)
  }
  const text = hints.size > 0 ? storedTextFrame(['These may bear on this:', ...hints.values()]) : undefined
  return { text, ids: [...hints.keys()], looked: true }
}
