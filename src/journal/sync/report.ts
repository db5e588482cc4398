// What a sync did, and what waits for the next one, as data and as text.
import { count, words, type Words } from '../../shared/words.ts'

export interface SyncResult {
  remote: string
  received: number
  sent: number
  renumbered: { from: string; to: string }[]
}

export interface SyncStatus {
  /** Where it syncs to, without credentials. */
  remote?: string
  /** Absent where the journal has no repository of its own. */
  unsynced?: number
}

const entries = (n: number): string => count(n, 'entry', 'entries')

export function showSync({ remote, received, sent, renumbered }: SyncResult): Words {
  const moves = renumbered.map(({ from, to }) => `${from} → ${to}`).join(', ')
  return words(
    `Synced with ${remote}: ${entries(received)} received, ${sent} sent.${moves && ` New numbers: ${moves}.`}`,
    `已与 ${remote} 同步：收到 ${received} 条，发出 ${sent} 条。${moves && `重新编号：${moves}。`}`,
  )
}

export function showUnsynced({ remote, unsynced }: SyncStatus): Words {
  if (unsynced === undefined) return words('', '')
  if (remote && unsynced === 0) return words('all synced', '已全部同步')
  return words(
    `${unsynced} not yet synced${remote ? '' : ' (no remote)'}`,
    `${unsynced} 条尚未同步${remote ? '' : '（未设置远程仓库）'}`,
  )
}
