import { useCallback, useContext, useState, type ReactNode } from 'react'
import { KEPT_QUERY } from '../../journal/limits.ts'
import type { Result } from '../channel.ts'
import { Page, useLive, useSay } from '../hooks.ts'
import { EntryRow } from './entry-row.tsx'
import { HeatMap } from './heat-map.tsx'
import { Timeline, type Filter } from './timeline.tsx'

const EVERYTHING: Filter = { query: '', since: '', until: '' }
const KEPT_SHOWN = 8

function Kept({ onOpen, onAll }: { onOpen(id: string): void; onAll(): void }): ReactNode {
  const say = useSay()
  const { data } = useLive('journal', 'query', { query: KEPT_QUERY, limit: KEPT_SHOWN })
  if (!data?.total) return null
  return (
    <section className="db-kept" aria-label={say('Kept', '保留')}>
      <h3 className="db-heading">{say('Kept: every session is told', '保留：每个会话都会看到')}</h3>
      {data.hits.map(hit => (
        <EntryRow key={hit.id} hit={hit} brief onOpen={onOpen} />
      ))}
      {data.total > KEPT_SHOWN && (
        <button type="button" className="db-link db-small db-more" onClick={onAll}>
          {say(`All ${data.total}`, `全部 ${data.total} 条`)}
        </button>
      )}
    </section>
  )
}

export function Browse({
  overview: { counts, today },
  onOpen,
}: {
  overview: Result<'overview'>
  onOpen(id: string): void
}): ReactNode {
  const say = useSay()
  const { channel, target } = useContext(Page)
  const [filter, setFilter] = useState(EVERYTHING)
  // Apart from the filter, which must not follow the Latin letters that an input method shows meanwhile.
  const [typed, setTyped] = useState('')
  const change = (part: Partial<Filter>): void => setFilter(old => ({ ...old, ...part }))
  const chooseDay = useCallback(
    (date: string) =>
      setFilter(old =>
        old.since === date && old.until === date
          ? { ...old, since: '', until: '' }
          : { ...old, since: date, until: date },
      ),
    [],
  )
  const searchFor = (query: string): void => {
    setTyped(query)
    change({ query })
  }
  const label = say('Search the journal', '搜索日志')
  const ranged = !!(filter.since || filter.until)
  return (
    <>
      <div className="db-toolbar" role="search">
        <input
          type="search"
          className="db-grow"
          aria-label={label}
          placeholder={label}
          value={typed}
          onFocus={() => channel.call('prepare', target, {}).catch(() => {})}
          onChange={event => ((event.nativeEvent as InputEvent).isComposing ? setTyped : searchFor)(event.target.value)}
          onCompositionEnd={event => searchFor(event.currentTarget.value)}
        />
        <span className="db-range">
          <input
            type="date"
            aria-label={say('From', '起始日期')}
            value={filter.since}
            onChange={event => change({ since: event.target.value })}
          />
          <span className="db-dim" aria-hidden="true">
            –
          </span>
          <input
            type="date"
            aria-label={say('To', '截止日期')}
            value={filter.until}
            onChange={event => change({ until: event.target.value })}
          />
        </span>
        {ranged && (
          <button type="button" className="db-link" onClick={() => change({ since: '', until: '' })}>
            {say('All days', '所有日期')}
          </button>
        )}
      </div>
      <div hidden={!!filter.query.trim()}>
        <HeatMap
          counts={counts}
          today={today}
          chosen={filter.since === filter.until ? filter.since : undefined}
          onChoose={chooseDay}
        />
        {!ranged && <Kept onOpen={onOpen} onAll={() => searchFor(KEPT_QUERY)} />}
      </div>
      <Timeline filter={filter} onOpen={onOpen} />
    </>
  )
}
