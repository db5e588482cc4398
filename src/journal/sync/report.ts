// What a sync did, and what waits for the next one, as data and as text.
import { count, words, type Words } from '../../shared/words.ts'

/** How many entries that the other side already had were changed. */
export interface Changes {
  edited: number
  /** Kept or let go. */
  kept: number
  /** Forgotten or deleted. */
  removed: number
}

/** What one sync did. */
export interface SyncResult {
  remote: string
  /** New entries from the remote. */
  received: number
  /** New entries to the remote. */
  sent: number
  incoming: Changes
  outgoing: Changes
  renumbered: { from: string; to: string }[]
  /** Groups of corrections to one entry that were made without knowing of each other. */
  disputes: string[][]
}

/** How far the journal is from its remote. */
export interface SyncStatus {
  /** Where it syncs to, without credentials. */
  remote?: string
  /** New entries and other changes that the remote lacks. Absent where the journal has no repository of its own. */
  unsynced?: number
}

const NO_CHANGES: Changes = { edited: 0, kept: 0, removed: 0 }

/** The result of a sync that has done nothing yet. */
export const emptyResult = (remote: string): SyncResult => ({
  remote,
  received: 0,
  sent: 0,
  incoming: NO_CHANGES,
  outgoing: NO_CHANGES,
  renumbered: [],
  disputes: [],
})

const addChanges = (a: Changes, b: Changes): Changes => ({
  edited: a.edited + b.edited,
  kept: a.kept + b.kept,
  removed: a.removed + b.removed,
})

type SyncStep = Partial<Omit<SyncResult, 'remote' | 'disputes'>>

/** Is told of each thing that a sync has done, since some of them stay done when a later one fails. */
export type OnSynced = (done: SyncStep) => void

/** `result` with what was `done` since. */
export const resultAfter = (result: SyncResult, done: SyncStep): SyncResult => ({
  ...result,
  received: result.received + (done.received ?? 0),
  sent: result.sent + (done.sent ?? 0),
  incoming: addChanges(result.incoming, done.incoming ?? NO_CHANGES),
  outgoing: addChanges(result.outgoing, done.outgoing ?? NO_CHANGES),
  renumbered: [...result.renumbered, ...(done.renumbered ?? [])],
})

function showChanges(lead: Words, { edited, kept, removed }: Changes): Words[] {
  const parts = [
    edited && words(count(edited, 'edit'), `修改 ${edited} 条`),
    kept && words(`${kept} kept or let go`, `保留或取消保留 ${kept} 条`),
    removed && words(count(removed, 'removal'), `移除 ${removed} 条`),
  ].filter(part => part !== 0)
  const [en, zh] = [parts.map(part => part.en).join(', '), parts.map(part => part.zh).join('，')]
  return parts.length > 0 ? [words(`${lead.en}: ${en}.`, `${lead.zh}：${zh}。`)] : []
}

/** The sentence that names each entry that has a new number. */
export function showRenumbered({ renumbered }: SyncResult): Words {
  const moves = renumbered.map(({ from, to }) => `${from} → ${to}`).join(', ')
  return words(`New numbers: ${moves}.`, `重新编号：${moves}。`)
}

const showDispute = (ids: string[]): Words =>
  words(
    `In dispute: ${ids.join(' and ')} correct the same entry. Correct either one to settle it.`,
    `有分歧：${ids.join('、')} 更正了同一条目。再更正其中任意一条即可解决。`,
  )

/** The report of a sync. */
export function showSync(result: SyncResult): Words {
  const { remote, received, sent } = result
  const sentences = [
    words(
      `Synced with ${remote}: ${count(received, 'entry', 'entries')} received, ${sent} sent.`,
      `已与 ${remote} 同步：收到 ${received} 条，发出 ${sent} 条。`,
    ),
    ...showChanges(words('Also received', '另收到'), result.incoming),
    ...showChanges(words('Also sent', '另发出'), result.outgoing),
    ...(result.renumbered.length > 0 ? [showRenumbered(result)] : []),
    ...result.disputes.map(showDispute),
  ]
  return words(sentences.map(({ en }) => en).join(' '), sentences.map(({ zh }) => zh).join(''))
}

/** The status's few words on sync. Empty where the journal cannot sync. */
export function showUnsynced({ remote, unsynced }: SyncStatus): Words {
  if (unsynced === undefined) return words('', '')
  if (remote && unsynced === 0) return words('all synced', '已全部同步')
  return words(
    `${unsynced} not yet synced${remote ? '' : ' (no remote)'}`,
    `${unsynced} 条尚未同步${remote ? '' : '（未设置远程仓库）'}`,
  )
}
