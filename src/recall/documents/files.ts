// Which files are a project's documents just now.
import { hash } from 'node:crypto'
import { closeSync, existsSync, lstatSync, openSync, readlinkSync, readSync } from 'node:fs'
import { basename, dirname, extname, join, resolve, sep } from 'node:path'
import { MARKER_FILE } from '../../journal/marker.ts'
import type { ListedFile } from '../../journal/files/listing.ts'
import { isEditorPath } from '../../journal/format/names.ts'
import { ANNALS_TITLE_LIST, PLAIN_TITLE_LIST, PLAIN_TITLE_LIST_HEAD } from '../../journal/format/title-list.ts'
import type { Place } from '../../journal/location/locate.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { decode, signatureOf } from '../../shared/files.ts'
import type { FolderContents } from '../../shared/folder-tracker.ts'
import { explain, words, type Words } from '../../shared/words.ts'
import { isMarkdown, isWithin, nameOf, type Named } from './named.ts'

/** A file that is a document. */
export interface DocumentFile {
  /** Stands for it in the cache, which holds no names. Hexadecimal. */
  key: string
  path: string
  /** With `/`, and from the workspace if it lies in it. */
  name: string
  /** With `/`, from the folder that was named. */
  inFolder: string
  signature: string
  size: number
}

/** Something that is not searched, and why. */
export interface Skipped {
  name: string
  cause: Words
}

/** A project's documents at one moment. */
export interface DocumentFiles {
  byKey: Map<string, DocumentFile>
  skipped: Skipped[]
}

/** What the disk has under one named path, or in the journal's folder. */
export interface Found {
  /** The folder that the names in `contents` start from. */
  dir: string
  /** Its one file was named, and so counts even if it is hidden. */
  alone?: true
  contents: Pick<FolderContents, 'links' | 'unreadable'> & {
    files: Map<string, Pick<DocumentFile, 'signature' | 'size'>>
  }
}

/** A larger file is a dump or an export, not something that a person wrote. */
export const MOST_BYTES = 2_000_000
/** Why a larger file is skipped. */
export const TOO_LARGE = words('it is larger than 2 MB', '文件超过 2 MB')
const LEADS_OUT = words('it is a link that leads out of the folder', '这是通向文件夹之外的链接')

/** A formatter may have changed the lines around it. */
const TITLE_LIST_MARK = PLAIN_TITLE_LIST_HEAD.trim().split('\n').at(-1)!

/** A user's own `INDEX.md` is a document like any other. */
function isTitleList(path: string): boolean {
  if (basename(path) !== PLAIN_TITLE_LIST) return basename(path) === ANNALS_TITLE_LIST
  try {
    const [head, file] = [Buffer.alloc(400), openSync(path, 'r')]
    try {
      return readSync(file, head) === 0 || decode(head).includes(TITLE_LIST_MARK)
    } finally {
      closeSync(file)
    }
  } catch {
    // Reading it as a document will name the cause.
    return false
  }
}

const isDocument = (name: string, path: string): boolean =>
  isMarkdown(name) && !isEditorPath(name) && !isTitleList(path)

const inJournals = new WeakMap<ListedFile[], Found>()

/** The documents among the files of no day in the journal's folder. */
export function foundInJournal(others: ListedFile[], { dir, folder }: Place): Found {
  if (inJournals.has(others)) return inJournals.get(others)!
  const files = others
    .map(file => [file.file.slice(folder.length + 1), file] as const)
    .filter(([name, { path }]) => isDocument(name, path))
  const found = { dir, contents: { files: new Map(files), links: [], unreadable: [] } }
  inJournals.set(others, found)
  return found
}

/** A file that is named on its own. */
export function foundAlone({ path }: Named): Found {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  const files = new Map(stats && [[basename(path), { signature: signatureOf(stats), size: stats.size }]])
  return { dir: dirname(path), alone: true, contents: { files, links: [], unreadable: [] } }
}

/** A link that stays inside loses nothing: what it leads to is searched under its own name. */
function hidesDocuments(dir: string, link: string): boolean {
  const path = join(dir, link)
  try {
    return (isMarkdown(link) || !extname(link)) && !isWithin(dir, resolve(dirname(path), readlinkSync(path)))
  } catch {
    return false
  }
}

/** The folders below a named one that are some project's journal. */
function journalsIn({ dir, contents }: Found): string[] {
  const days = [...contents.files.keys()].filter(name => /\/\d{4}-\d\d-\d\d\.md$/.test(name))
  return [...new Set(days.map(name => dirname(name)))]
    .filter(folder => existsSync(join(dir, folder, MARKER_FILE)))
    .map(folder => join(dir, folder) + sep)
}

/** Each document once. What lies in the journal's folder or in Daybook's `home` comes only from `inJournal`, and no other journal's entries are documents. */
export async function listDocuments(
  inJournal: Found,
  named: Found[],
  place: Place,
  home: string,
  known?: DocumentFiles,
): Promise<DocumentFiles> {
  const closed = [place.dir, join(place.sources, place.folder), home].map(folder => folder + sep)
  const byPath = new Map([...(known?.byKey.values() ?? [])].map(file => [file.path, file]))
  const byKey = new Map<string, DocumentFile>()
  const skipped = new Map<string, Skipped>()
  const skip = (path: string, cause: Words): unknown => skipped.set(path, { name: nameOf(path, place), cause })
  for (const found of [inJournal, ...named]) {
    const { dir, contents } = found
    const shut = found === inJournal ? [] : [...closed, ...journalsIn(found)]
    const isOpen = (path: string): boolean => !shut.some(folder => path.startsWith(folder))
    for (const [inFolder, { signature, size }] of contents.files) {
      if (shouldYield()) await yieldToEventLoop()
      if (!isMarkdown(inFolder)) continue
      const path = join(dir, inFolder)
      const old = byPath.get(path)
      if (!isOpen(path) || !(found.alone || isDocument(inFolder, path))) continue
      const key = old?.key ?? hash('md5', path).slice(0, 16)
      if (size > MOST_BYTES) skip(path, TOO_LARGE)
      else if (!byKey.has(key)) {
        const same = old?.signature === signature && old.inFolder === inFolder
        byKey.set(key, same ? old : { key, path, name: nameOf(path, place), inFolder, signature, size })
      }
    }
    for (const { name, error } of contents.unreadable)
      if (isOpen(join(dir, name))) skip(join(dir, name), explain(error))
    for (const link of contents.links)
      if (isOpen(join(dir, link)) && hidesDocuments(dir, link)) skip(join(dir, link), LEADS_OUT)
  }
  return { byKey, skipped: [...skipped.values()] }
}
