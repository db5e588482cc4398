// Entries a page at a time, so that the journal's size does not matter.
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react'
import type { QueryResult } from '../../journal/types.ts'
import { count } from '../../shared/words.ts'
import type { Args } from '../channel.ts'
import { useLive, useSay, type Say } from '../hooks.ts'
import { Empty, Failure, MoreButton, Waiting } from '../parts.tsx'
import { useStored } from '../stored.ts'
import { DayHeading, EntryRow } from './rows.tsx'

/** What the search box and its filters ask for. */
export type Filter = Pick<Args<'query'>, 'query' | 'since' | 'until' | 'scope' | 'by'>

/** A search's page is short, so that the excerpts under it are seen. */
const PAGE = { search: 10, list: 50 }

/** The days and the author that a filter keeps to, as the end of a sentence. */
function limitsName({ since, until, by }: Filter, say: Say): string {
  const limits = [
    since && since === until && say(`on ${since}`, `${since} 当天`),
    since && since !== until && say(`from ${since}`, `${since} 起`),
    until && since !== until && say(`until ${until}`, `${until} 止`),
    by && say(`by ${by}`, `作者 ${by}`),
  ].filter(Boolean)
  return limits.length > 0 ? say(` ${limits.join(' ')}`, `（${limits.join('，')}）`) : ''
}

/** Whether the element is in the window, and its height. A hidden view keeps both as they were. */
function useSight(element: RefObject<Element>): { inSight: boolean; height: number } {
  const [inSight, setInSight] = useState(true)
  const [height, setHeight] = useState(0)
  useEffect(() => {
    const box = element.current!
    const observers = [
      new IntersectionObserver(changes => box.clientWidth > 0 && setInSight(changes.at(-1)!.isIntersecting)),
      new ResizeObserver(() => box.clientWidth > 0 && setHeight(box.clientHeight)),
    ]
    for (const observer of observers) observer.observe(box)
    return () => observers.forEach(observer => observer.disconnect())
  }, [element])
  return { inSight, height }
}

function MoreWhenSeen({ onWanted }: { onWanted(): void }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && onWanted())
    observer.observe(box.current!)
    return () => observer.disconnect()
  }, [onWanted])
  return (
    <div ref={box}>
      <MoreButton onClick={onWanted} />
    </div>
  )
}

function Nothing({ result: { mode, searched }, filter }: { result: QueryResult; filter: Filter }): ReactNode {
  const say = useSay()
  const limits = limitsName(filter, say)
  if (mode !== 'search') return <Empty title={say(`No entries${limits}`, `没有条目${limits}`)} />
  return (
    <Empty title={say(`No entry matches${limits}`, `没有匹配的条目${limits}`)}>
      <p>
        {say(
          `${count(searched, 'entry was', 'entries were')} searched. Try other words, or the other language.`,
          `已搜索 ${searched} 条。试试别的词，或另一种语言。`,
        )}
      </p>
    </Empty>
  )
}

interface PageProps {
  filter: Filter
  offset: number
  /** How many pages follow. */
  further: number
  /** The day that the page before ended on. */
  after?: string
  onMore(): void
  /** Told by the last page how many rows there are, and whether all are shown. */
  onEnd(total: number, complete: boolean): void
}

/** A page out of sight is not fetched again when the journal changes: it is emptied until the reader returns. */
function Page({ filter, offset, further, after, onMore, onEnd }: PageProps): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const { inSight, height } = useSight(box)
  const isSearch = !!filter.query?.trim()
  const paused = !inSight && offset > 0 && height > 0
  const limit = isSearch ? PAGE.search : PAGE.list
  const live = useLive('journal', 'query', { ...filter, in: ['entries'], offset, limit }, paused)
  const { data, loading, outdated } = live
  const hits = data?.hits ?? []
  const hasMore = !!data && !loading && hits.length > 0 && offset + hits.length < data.total
  const total = data && (further === 0 || !hasMore) ? data.total : undefined
  useEffect(() => void (total !== undefined && onEnd(total, !hasMore)), [total, hasMore, onEnd])
  // It stays empty until the new rows are there.
  const [emptied, setEmptied] = useState(false)
  if (emptied !== (outdated && (paused || emptied))) setEmptied(!emptied)
  return (
    <>
      <Waiting on={live} />
      {offset === 0 &&
        data?.problems
          .slice(0, 3)
          .map(({ file, message }) => <Failure key={file + message}>{`${file}: ${message}`}</Failure>)}
      {offset === 0 && data?.total === 0 && <Nothing result={data} filter={filter} />}
      <div ref={box} className="db-page" aria-busy={loading} style={emptied ? { height } : undefined}>
        {!emptied &&
          hits.flatMap((hit, at) => [
            data!.mode === 'list' && hit.date !== (hits[at - 1]?.date ?? after) && (
              <DayHeading key={`${hit.handle} day`} date={hit.date} />
            ),
            <EntryRow key={hit.handle} hit={hit} dated={data!.mode === 'list'} />,
          ])}
      </div>
      {hasMore && further > 0 && (
        <Page
          {...{ filter, onMore, onEnd }}
          offset={offset + hits.length}
          further={further - 1}
          after={hits.at(-1)?.date}
        />
      )}
      {hasMore && further === 0 && (isSearch ? <MoreButton onClick={onMore} /> : <MoreWhenSeen onWanted={onMore} />)}
    </>
  )
}

/** The entries that pass `filter`. How many pages are open is stored under `name`. */
export function Timeline({ filter, name }: { filter: Filter; name: string }): ReactNode {
  const say = useSay()
  const asked = JSON.stringify(filter)
  const [opened, setOpened] = useStored(`pages ${name}`, { asked, further: 0 })
  const further = opened.asked === asked ? opened.further : 0
  const [{ total, complete }, setEnd] = useState({ total: 0, complete: true })
  const [onEnd] = useState(() => (rows: number, all: boolean) => setEnd({ total: rows, complete: all }))
  // A match brings its corrections along, so only the last page knows the number of rows.
  const matches = complete
    ? say(count(total, 'match', 'matches'), `${total} 条匹配`)
    : say(`At least ${total} matches`, `至少 ${total} 条匹配`)
  return (
    <>
      {!!filter.query?.trim() && total > 0 && (
        <output className="db-heading">{matches + limitsName(filter, say)}</output>
      )}
      <Page
        filter={filter}
        offset={0}
        further={further}
        onMore={() => setOpened({ asked, further: further + 1 })}
        onEnd={onEnd}
      />
    </>
  )
}
