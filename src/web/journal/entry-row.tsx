import type { ReactNode } from 'react'
import { entryMarks } from '../../journal/display.ts'
import type { Entry, Hit } from '../../journal/types.ts'
import { useLanguage } from '../hooks.ts'

function Highlighted({ text, words = [] }: { text: string; words?: string[] }): ReactNode {
  if (words.length === 0) return text
  const escaped = words.map(word =>
    word.replace(/[^\p{L}\p{N}]/gu, character => `\\u{${character.codePointAt(0)!.toString(16)}}`),
  )
  const marked = Array.from<boolean>({ length: text.length })
  // Chinese matches by pairs that overlap, so each is looked for on its own.
  for (const word of escaped) {
    for (const { index, 0: found } of text.matchAll(new RegExp(/^\w/.test(word) ? `(?<![a-z])${word}` : word, 'giu')))
      marked.fill(true, index, index + found.length)
  }
  const starts = marked.flatMap((on, at) => (at === 0 || on !== marked[at - 1] ? [at] : []))
  return starts.map((start, at) =>
    marked[start] ? <mark key={start}>{text.slice(start, starts[at + 1])}</mark> : text.slice(start, starts[at + 1]),
  )
}

export function Marks({ entry }: { entry: Entry }): ReactNode {
  const language = useLanguage()
  return entryMarks(entry).map(mark => (
    <span key={mark.en} className="db-tag">
      {mark[language]}
    </span>
  ))
}

/** Markdown's own marks are noise in two lines of preview. */
const plain = (text: string): string => text.replace(/^\s*(?:```.*|[-*>] |#+ |[|:\s-]{5,}$)|`|\*\*/gm, '')

export function EntryRow({
  hit,
  brief,
  onOpen,
}: {
  hit: Entry & Partial<Hit>
  brief?: boolean
  onOpen(id: string): void
}): ReactNode {
  const excerpt = !brief && plain(hit.passage ?? hit.body)
  return (
    <button type="button" className="db-entry" data-replaced={hit.replacedBy} onClick={() => onOpen(hit.id)}>
      <span className="db-line">
        <span>
          <span className="db-title">
            <Highlighted text={hit.title} words={hit.matched} />
          </span>
          <Marks entry={brief ? { ...hit, keep: false } : hit} />
        </span>
        <span className="db-id">
          {hit.passage === undefined && !brief ? `${hit.time?.slice(0, 5) ?? ''} ${hit.id.slice(10)}` : hit.id}
        </span>
      </span>
      {excerpt && (
        <span className="db-dim db-excerpt">
          <Highlighted text={excerpt} words={hit.matched} />
        </span>
      )}
    </button>
  )
}
