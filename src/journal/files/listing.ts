// Which files a journal has, and the day that each belongs to.
import { join, sep } from 'node:path'
import { yieldToEventLoop, shouldYield } from '../../shared/event-loop.ts'
import { settle, type FolderContents, type TrackedFile } from '../../shared/folder-tracker.ts'
import { explain, words, type Words } from '../../shared/words.ts'
import { dateOfPath, hasAmbiguousDate } from '../format/names.ts'

/** Where a day file is, or would be. */
export interface DayFile {
  /** Relative to the journal's parent, with `/`. */
  file: string
  path: string
}

/** A file that exists, as the folder's tracker last saw it. */
export interface ListedFile extends DayFile {
  signature: string
  size: number
}

/** A date and its files. */
export interface Day<File extends DayFile = DayFile> {
  date: string
  /** The main file first. */
  files: File[]
}

/** A problem in a file, with its message in both languages. */
export interface Finding {
  file: string
  line: number
  level: 'error' | 'warning'
  message: Words
  fixable?: boolean
  date?: string
}

/** Every file of a journal that is not hidden. It stays the same object until one of them changes. */
export interface Listing {
  /** Oldest first. The array, too, stays the same until a day file changes. */
  days: Day<ListedFile>[]
  byDate: Map<string, Day<ListedFile>>
  /** The files of no day: undated Markdown, the title list, attachments. */
  others: ListedFile[]
  findings: Finding[]
}

const LINKED = words('it is a link, and links are not followed', '这是链接，Daybook 不跟随链接')
const NO_SUCH_DATE = words('the date in its name does not exist; rename the file', '文件名中的日期不存在，请重命名')
const AMBIGUOUS_DATE = words(
  'its name does not say which number is the day and which the month, so it is read as no day; rename it to YYYY-MM-DD.md',
  '文件名中的日和月无法区分，因此未归入任何一天；请重命名为 YYYY-MM-DD.md',
)

/** Sorts a day's files into the order in which ids are given. `DATE.md` comes first in any folder, so archiving it changes no id. */
export function inIdOrder<File extends DayFile>(date: string, files: File[]): File[] {
  const rank = ({ file }: DayFile): string =>
    `${file.endsWith(`/${date}.md`) ? 0 : 1}${file.slice(file.lastIndexOf('/'), -3)}\0${99 - file.split('/').length}${file}`
  return files.length > 1 ? files.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)) : files
}

/** Groups a folder's files by day, and reuses the last result for files that have not changed. */
export class Lister {
  #root: string
  #folder: string
  #known = new WeakMap<TrackedFile, { listed: ListedFile; date: string | null | undefined; ambiguous: boolean }>()
  #last?: { contents: FolderContents; listing: Promise<Listing> }

  constructor(root: string, folder: string) {
    this.#root = join(root, sep)
    this.#folder = folder
  }

  listingOf(contents: FolderContents): Promise<Listing> {
    if (this.#last?.contents !== contents)
      this.#last = { contents, listing: this.#group(contents, this.#last?.listing) }
    return this.#last.listing
  }

  async #group(contents: FolderContents, previous: Promise<Listing> | undefined): Promise<Listing> {
    const old = await previous
    const findings = this.#skipped(contents)
    const others: ListedFile[] = []
    const filesByDate = new Map<string, ListedFile[]>()
    let changedAt = 0
    for (const tracked of contents.files.values()) {
      let known = this.#known.get(tracked)
      if (!known) {
        const { name, signature, size } = tracked
        const file = `${this.#folder}/${name}`
        const date = dateOfPath(name)
        known = {
          listed: { file, path: this.#root + file, signature, size },
          date,
          ambiguous: !date && hasAmbiguousDate(name),
        }
        this.#known.set(tracked, known)
        if (known.date) changedAt = Math.max(changedAt, tracked.changedAt)
        if (shouldYield()) await yieldToEventLoop()
      }
      const { listed, date, ambiguous } = known
      if (ambiguous) findings.push({ file: listed.file, line: 1, level: 'warning', message: AMBIGUOUS_DATE })
      if (date === null) findings.push({ file: listed.file, line: 1, level: 'error', message: NO_SUCH_DATE })
      if (!date) others.push(listed)
      else if (filesByDate.has(date)) filesByDate.get(date)!.push(listed)
      else filesByDate.set(date, [listed])
    }
    const byDate = new Map<string, Day<ListedFile>>()
    let same = old?.days.length === filesByDate.size
    for (const date of [...filesByDate.keys()].toSorted()) {
      const [files, before] = [inIdOrder(date, filesByDate.get(date)!), old?.byDate.get(date)]
      const unchanged = before?.files.length === files.length && files.every((file, at) => file === before.files[at])
      byDate.set(date, unchanged ? before : { date, files })
      same &&= unchanged
    }
    await settle(changedAt)
    return { days: same ? old!.days : [...byDate.values()], byDate, others, findings }
  }

  #skipped({ unreadable, links }: FolderContents): Finding[] {
    const at = (name: string): Pick<Finding, 'file' | 'line'> => ({
      file: name ? `${this.#folder}/${name}` : this.#folder,
      line: 1,
    })
    return [
      ...unreadable.map(({ name, error }): Finding => ({ ...at(name), level: 'error', message: explain(error) })),
      ...links.map((name): Finding => {
        const date = dateOfPath(name) ?? undefined
        return { ...at(name), level: 'warning', message: LINKED, date }
      }),
    ]
  }
}
