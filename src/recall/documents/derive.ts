// What is cached of documents: their terms, and the names that they cite. Both are kept as hashes only.
import { crc32 } from 'node:zlib'
import { citationsOf, type Citation } from '../../journal/format/references.ts'
import type { Derivation } from '../../search/cache.ts'
import { segmentsOf, type Segment } from '../../search/segment.ts'
import { UNREADABLE, type Text } from '../../search/source.ts'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { errorCode } from '../../shared/files.ts'
import { readDocument, textOf, withoutEncoded, type Document } from './document.ts'
import type { DocumentFile } from './files.ts'
import type { DocumentPartition } from './partitions.ts'

/** Raise it with any change to how a document is read. */
const VERSION = '1'
/** When one of these ends, the file's signature changes too. */
const LASTING_ERRORS = new Set(['', 'EACCES', 'ENOENT', 'ELOOP'])

/** The document; nothing if the file is none; `UNREADABLE` if the cause may pass. */
export function tryToRead(file: DocumentFile): Document | typeof UNREADABLE | undefined {
  try {
    return readDocument(file)
  } catch (error) {
    return LASTING_ERRORS.has(errorCode(error)) ? undefined : UNREADABLE
  }
}

/** In a vault the file's name is the real title, whatever the first heading says. */
function searchedTitle({ title, label }: Document): string {
  const known = title.toLowerCase()
  const more = label.split(/[-_\s]+/).filter(word => !known.includes(word.toLowerCase()))
  return [title, ...more].join(' ')
}

function* textsOf({ files }: DocumentPartition): Generator<Text | typeof UNREADABLE> {
  for (const file of files) {
    const document = tryToRead(file)
    if (document === UNREADABLE) yield document
    else if (document) {
      // The title and the date count on their own, and not again as words of the first section.
      const passages = document.sections.map((section, at) =>
        textOf(document, at === 0 ? { ...section, start: section.textStart } : section),
      )
      passages[0] = [
        passages[0],
        ...document.properties.map(withoutEncoded),
        ...file.inFolder.split('/').slice(0, -1),
      ].join('\n')
      yield { key: file.key, title: searchedTitle(document), passages, date: document.date }
    }
  }
}

/** Builds a partition's index. It lacks the files that cannot be read. */
export const terms = (): Derivation<DocumentPartition, Segment> => ({
  ...segmentsOf<DocumentPartition>({ partitions: [], texts: textsOf, load: () => undefined }),
  variant: VERSION,
})

/** What the document cites. A `line` counts from 0 in its file. `folder` is the journal's name. */
export async function citationsIn(document: Document, folder: string): Promise<Citation[]> {
  const found: Citation[][] = []
  for (const section of document.sections) {
    const cited = citationsOf({ title: '', body: textOf(document, section), file: document.file.name }, folder)
    found.push(cited.map(({ reference, line }) => ({ reference, line: section.start + line - 1 })))
    if (shouldYield()) await yieldToEventLoop()
  }
  return found.flat()
}

/** Stands for the last name in a path. */
export const lastNameHash = (path: string): number => crc32(path.slice(path.lastIndexOf('/') + 1).toLowerCase())

/** Builds pairs: the `lastNameHash` of a cited path, and the place in the partition of a file that cites it. */
export const citedNames = (folder: string): Derivation<DocumentPartition, Uint32Array> => ({
  variant: `${VERSION} ${folder}`,
  async build({ files }) {
    const pairs: number[] = []
    let complete = true
    for (const [at, file] of files.entries()) {
      const document = tryToRead(file)
      if (document === UNREADABLE) complete = false
      else if (document) {
        const paths = (await citationsIn(document, folder)).flatMap(({ reference }) =>
          'path' in reference ? [reference.path, reference.alternative ?? reference.path] : [],
        )
        for (const name of new Set(paths.map(lastNameHash))) pairs.push(name, at)
      }
    }
    return { head: [new Uint8Array(Uint32Array.from(pairs).buffer)], complete }
  },
  view: ({ head }) => new Uint32Array(head.buffer, head.byteOffset, head.length / 4),
})
