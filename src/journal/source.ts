// A journal's entries as a source for search.
import { UNREADABLE, type Source } from '../search/source.ts'
import { loadDay } from './files/day-files.ts'
import { wordsOfName } from './format/names.ts'
import { joinPastMonths, type DayPartition } from './summaries/partitions.ts'
import type { Entry } from './types.ts'

/** The text of an entry that is searched, beside its title. */
export const searchedText = ({ preface, body }: Entry): string => (preface ? `${body}\n${preface}` : body)

/** The entries in `partitions` that are not forgotten, keyed by id. */
export function entrySource(
  partitions: DayPartition[],
  entryWithId: (id: string) => Entry | undefined,
): Source<Entry, DayPartition> {
  return {
    partitions: joinPastMonths(partitions),
    listsWords: true,
    *texts({ days }) {
      for (const day of days) {
        const { date, files, entries } = loadDay(day)
        if (files.some(file => file.unreadable)) yield UNREADABLE
        const names = new Map(files.map(({ file }) => [file, wordsOfName(file)]))
        for (const entry of entries) {
          const body = [searchedText(entry), names.get(entry.file)].filter(Boolean).join('\n')
          if (!entry.forgotten) yield { key: entry.id, title: entry.title, body, date }
        }
      }
    },
    load(id) {
      const entry = entryWithId(id)
      return entry?.forgotten ? undefined : entry
    },
  }
}
