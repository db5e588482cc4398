// Entries a page at a time, so that the journal's size does not matter.
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { count } from '../../shared/words.ts'
import { useLanguage, useLive, useSay } from '../hooks.ts'
import { Empty, Failure, Loading } from '../parts.tsx'
import { EntryRow } from './entry-row.tsx'

export interface Filter {
  query: string
  since: string
  until: string
}

const PAGE = { search: 20, list: 50 }

function More({ onWanted }: { onWanted(): void }): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && onWanted())
    observer.observe(button.current!)
    return () => observer.disconnect()
  }, [onWanted])
  return (
    <button type="button" ref={button} className="db-button db-more" onClick={onWanted}>
      {useSay()('Show more', '显示更多')}
    </button>
  )
}

interface PageProps {
  filter: Filter
  offset?: number
  /** The day that the page before ended on. */
  after?: string
  onOpen(id: string): void
}

/** Each page renders the next, once the reader has come near it. */
export function Timeline({ filter, offset = 0, after, onOpen }: PageProps): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { data, error, loading } = useLive('journal', 'query', {
    ...filter,
    offset,
    limit: filter.query.trim() ? PAGE.search : PAGE.list,
  })
  const [continued, setContinued] = useState<Filter>()
  if (!data) return error ? <Failure>{error}</Failure> : <Loading />
  const { hits, total, mode, searched, problems } = data
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'full', timeZone: 'UTC' })
  const more = !loading && hits.length > 0 && offset + hits.length < total
  return (
    <>
      <Failure>{error}</Failure>
      {offset === 0 &&
        problems.slice(0, 3).map(({ file, message }) => <Failure key={file}>{`${file}: ${message}`}</Failure>)}
      {offset === 0 && mode === 'search' && total > 0 && (
        <output className="db-heading">{say(count(total, 'match', 'matches'), `${total} 条匹配`)}</output>
      )}
      {total === 0 && (
        <Empty
          title={mode === 'search' ? say('No match', '没有匹配') : say('No entries on these days', '这些日子没有条目')}
        >
          {mode === 'search' && (
            <p>
              {say(
                `${count(searched, 'entry was', 'entries were')} searched. Try other words, or the other language.`,
                `已搜索 ${searched} 条。试试别的词，或另一种语言。`,
              )}
            </p>
          )}
        </Empty>
      )}
      <div className="db-page" aria-busy={loading}>
        {hits.flatMap((hit, at) => [
          mode === 'list' && hit.date !== (hits[at - 1]?.date ?? after) && (
            <h3 key={`${hit.id} day`} className="db-heading">
              {day.format(new Date(hit.date))}
            </h3>
          ),
          <EntryRow key={hit.id} hit={hit} onOpen={onOpen} />,
        ])}
      </div>
      {continued === filter ? (
        <Timeline filter={filter} offset={offset + hits.length} after={hits.at(-1)?.date} onOpen={onOpen} />
      ) : (
        more && <More onWanted={() => setContinued(filter)} />
      )}
    </>
  )
}
