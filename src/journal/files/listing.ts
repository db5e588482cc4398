// Which day files a journal has.
import { readdirSync, type Dirent } from 'node:fs'
import { join, sep } from 'node:path'
import { errorCode, TEMPORARY_PREFIX } from '../../shared/files.ts'
import { yieldToEventLoop, shouldYield } from '../../shared/event-loop.ts'
import { explain, words, type Words } from '../../shared/words.ts'
import { dateOfFile, dateOfPath } from '../format/names.ts'

export interface DayFile {
  /** Relative to the journal's parent, with `/`. */
  file: string
  path: string
}

export interface Day {
  date: string
  /** The main file first. */
  files: DayFile[]
}

/** A problem before it is put into the reader's language. */
export interface Finding {
  file: string
  line: number
  level: 'error' | 'warning'
  message: Words
  fixable?: boolean
  date?: string
}

export interface Listing {
  /** Oldest first. */
  days: Day[]
  byDate: Map<string, Day>
  findings: Finding[]
}

const LINKED = words('it is a link, and links are not followed', '这是链接，Daybook 不跟随链接')
const NO_SUCH_DATE = words('the date in its name does not exist; rename the file', '文件名中的日期不存在，请重命名')

/** Files with the day's own name come first, wherever they lie, so that archiving one changes no id. */
export function inIdOrder(date: string, files: DayFile[]): DayFile[] {
  const rank = ({ file }: DayFile): string =>
    `${file.endsWith(`/${date}.md`) ? 0 : 1}${file.slice(file.lastIndexOf('/'), -3)}\0${99 - file.split('/').length}${file}`
  return files.length > 1 ? files.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)) : files
}

/** Lists a journal again and again, doing little when no name has changed. */
export class Lister {
  leftovers: string[] = []
  #root: string
  #folder: string
  #last?: { names: string[]; listing: Listing }

  constructor(root: string, folder: string) {
    this.#root = join(root, sep)
    this.#folder = folder
  }

  async list(): Promise<Listing> {
    const names: string[] = []
    const findings: Finding[] = []
    this.leftovers = []
    this.#walk(this.#folder, names, findings)
    if (shouldYield()) await yieldToEventLoop()
    const last = this.#last
    const same =
      findings.length === 0 && last?.names.length === names.length && last.names.every((name, at) => name === names[at])
    if (same) return last.listing
    const walkedCleanly = findings.length === 0
    const listing = await this.#group(names, findings)
    this.#last = walkedCleanly ? { names, listing } : undefined
    return listing
  }

  #walk(folder: string, names: string[], findings: Finding[]): void {
    let items: Dirent[] = []
    try {
      items = readdirSync(this.#root + folder, { withFileTypes: true })
    } catch (error) {
      if (errorCode(error) !== 'ENOENT')
        findings.push({ file: folder, line: 1, level: 'error', message: explain(error) })
    }
    for (const item of items) {
      if (item.name.startsWith(TEMPORARY_PREFIX)) this.leftovers.push(`${this.#root}${folder}/${item.name}`)
      // Hidden files, and the lock files of editors.
      if (item.name[0] === '.' || item.name[0] === '~' || item.name === 'node_modules') continue
      const file = `${folder}/${item.name}`
      if (item.isFile()) names.push(file)
      else if (item.isDirectory()) this.#walk(file, names, findings)
      else if (item.isSymbolicLink())
        findings.push({ file, line: 1, level: 'warning', message: LINKED, date: dateOfFile(item.name) ?? undefined })
    }
  }

  async #group(names: string[], findings: Finding[]): Promise<Listing> {
    const filesByDate = new Map<string, DayFile[]>()
    for (const file of names) {
      if (shouldYield()) await yieldToEventLoop()
      const date = dateOfPath(file)
      if (date === null) findings.push({ file, line: 1, level: 'error', message: NO_SUCH_DATE })
      else if (date) filesByDate.set(date, [...(filesByDate.get(date) ?? []), { file, path: this.#root + file }])
    }
    const days = [...filesByDate.keys()]
      .toSorted()
      .map(date => ({ date, files: inIdOrder(date, filesByDate.get(date)!) }))
    return { days, byDate: new Map(days.map(day => [day.date, day])), findings }
  }
}
