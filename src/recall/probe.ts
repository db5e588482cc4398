// An optional record of look-ups that found nothing or were not made. It never holds anybody's words.
import { join } from 'node:path'
import { kindAt, readTextIfPresent, replaceFile } from '../shared/files.ts'
import { withLock } from '../shared/lock.ts'
import type { Caller } from '../journal/caller.ts'
import { PROBE_FILE } from '../journal/location/exclusions.ts'
import type { Place } from '../journal/location/locate.ts'
import { requireOwnDshFolder } from '../journal/location/state.ts'

const MOST_ROWS = 500

/** A search that found nothing, as the probe logs it. */
export type Miss = { tool: 'annals_query'; hits: number; queryLength: number } | { tool: 'probe-miss'; top: string[] }

/** Never fails: the look-up matters more than its record. */
export async function recordMiss(
  { settings, readOnly, now }: Caller,
  { root, consent }: Place,
  miss: Miss,
): Promise<void> {
  if (!settings['journal.probe'] || readOnly || consent !== 'enabled') return
  const path = join(root, PROBE_FILE)
  try {
    requireOwnDshFolder(root)
    if ((kindAt(path) ?? 'file') !== 'file') return
    await withLock(
      join(root, '.dsh'),
      async () => {
        const rows = [
          ...(readTextIfPresent(path)?.split('\n').filter(Boolean) ?? []),
          JSON.stringify({ at: new Date(now).toISOString(), ...miss }),
        ]
        await replaceFile(path, `${rows.slice(-MOST_ROWS).join('\n')}\n`, { flush: false })
      },
      200,
    )
  } catch {}
}
