// Entries and excerpts as rows of a list.
import type { ReactNode } from 'react'
import type { Held } from '../../hosts/dsh/browser/handles.ts'
import { entryMarks } from '../../journal/display.ts'
import type { Entry, Excerpt, Hit } from '../../journal/types.ts'
import { useLanguage, useSay, type Say } from '../hooks.ts'
import { agentName } from '../parts.tsx'
import { plainText } from './markdown-tree.ts'
import { useNavigation } from './navigation.ts'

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

/** An entry's id within its own journal. */
export const ownId = ({ id }: Pick<Entry, 'id'>): string => id.slice(id.lastIndexOf(':') + 1)

/** The journal that an id names, unless it is the workspace's. */
export const journalOfId = (id: string): string | undefined =>
  id.slice(0, Math.max(0, id.lastIndexOf(':'))) || undefined

/** A journal's name as it is shown. */
export const journalName = (name: string, say: Say): string => (name === 'personal' ? say('Personal', '个人') : name)

/** The tags beside an entry's title. */
export function Marks({ entry }: { entry: Entry & Partial<Hit> }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const marks = entryMarks({ ...entry, journal: undefined }).map(mark => mark[language])
  return [...(entry.journal ? [journalName(entry.journal, say)] : []), ...marks].map(mark => (
    <span key={mark} className="db-tag">
      {mark}
    </span>
  ))
}

interface RowTextProps {
  title: string
  text: string
  matched?: string[]
  children: ReactNode
  aside: string
}

/** A title with what belongs beside it, and two lines of text. */
function RowText({ title, text, matched, children, aside }: RowTextProps): ReactNode {
  return (
    <>
      <span className="db-line">
        <span>
          <span className="db-title">
            <Highlighted text={title} words={matched} />
          </span>
          {children}
        </span>
        <span className="db-id">{aside}</span>
      </span>
      {text && (
        <span className="db-dim db-excerpt">
          <Highlighted text={plainText(text)} words={matched} />
        </span>
      )}
    </>
  )
}

interface EntryProps {
  hit: Entry & Partial<Hit>
  /** Without its text. */
  brief?: boolean
  /** A heading above it names its day. */
  dated?: boolean
}

/** An entry's title, tags and passage. */
export const EntryText = ({ hit, brief, dated }: EntryProps): ReactNode => (
  <RowText
    title={hit.title}
    text={brief ? '' : (hit.passage ?? hit.body)}
    matched={hit.matched}
    aside={dated ? `${hit.time?.slice(0, 5) ?? ''} ${hit.id.slice(hit.id.lastIndexOf('#'))}` : ownId(hit)}
  >
    <Marks entry={hit} />
  </RowText>
)

/** A row that opens its entry. */
export function EntryRow(props: EntryProps & { hit: Held }): ReactNode {
  const { open } = useNavigation()
  const { handle, replacedBy } = props.hit
  return (
    <button
      type="button"
      className="db-entry"
      data-row={handle}
      data-replaced={replacedBy}
      onClick={() => open({ kind: 'entry', handle })}
    >
      <EntryText {...props} />
    </button>
  )
}

/** Where an excerpt comes from. */
export function originName({ kind, agent = '' }: Excerpt, say: Say): string {
  return kind === 'document' ? say('document', '文档') : agentName(agent) + say(' session', ' 会话')
}

/** An excerpt's title, with its heading. */
export const excerptTitle = ({ title, heading }: Excerpt): string =>
  heading && heading !== title ? `${title} › ${heading}` : title

/** An excerpt's title, origin and passage. */
export function ExcerptText({ excerpt }: { excerpt: Excerpt }): ReactNode {
  const say = useSay()
  const { text, matched, date, file, weak } = excerpt
  return (
    <RowText title={excerptTitle(excerpt)} text={text} matched={matched} aside={date ?? ''}>
      <span className="db-tag" title={file}>
        {originName(excerpt, say)}
      </span>
      {weak && <span className="db-tag">{say('weak match', '弱匹配')}</span>}
    </RowText>
  )
}

/** A row that opens its excerpt. */
export function ExcerptRow({ excerpt }: { excerpt: Excerpt }): ReactNode {
  const { open } = useNavigation()
  return (
    <button
      type="button"
      className="db-entry"
      data-row={excerpt.id}
      onClick={() => open({ kind: 'excerpt', id: excerpt.id })}
    >
      <ExcerptText excerpt={excerpt} />
    </button>
  )
}

/** The heading above a day's rows. */
export function DayHeading({ date }: { date: string }): ReactNode {
  const day = new Date(date).toLocaleDateString(useLanguage(), { dateStyle: 'full', timeZone: 'UTC' })
  return <h3 className="db-heading">{day}</h3>
}
