import { memo, useState, type KeyboardEvent, type ReactNode } from 'react'
import { addDays, weekdayOf } from '../../shared/time.ts'
import { count } from '../../shared/words.ts'
import { useLanguage, useSay } from '../hooks.ts'

const WEEKS = 53
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -7, ArrowRight: 7 }

interface Props {
  counts: [date: string, count: number][]
  today: string
  chosen?: string
  onChoose(date: string): void
}

/** A year of days, a week to a column. One tab stop; the arrow keys move within it. */
export const HeatMap = memo(function HeatMap({ counts, today, chosen, onChoose }: Props): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const [yearsBack, setYearsBack] = useState(0)
  const last = addDays(today, -364 * yearsBack)
  const first = addDays(last, -((weekdayOf(last) + 6) % 7) - 7 * (WEEKS - 1))
  const days = Array.from({ length: WEEKS * 7 }, (_, at) => addDays(first, at)).filter(date => date <= last)
  const byDate = new Map(counts.filter(([date]) => date >= first && date <= last))
  const most = Math.max(4, ...byDate.values())
  const month = new Intl.DateTimeFormat(language, { month: 'short', timeZone: 'UTC' })
  const stop = chosen && days.includes(chosen) ? chosen : last

  function move(event: KeyboardEvent<HTMLButtonElement>, at: number): void {
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    event.currentTarget.parentElement?.querySelectorAll('button')[at + step]?.focus()
  }

  return (
    <section className="db-calendar" aria-label={say('Entries by day', '每天的条目数')}>
      <div className="db-heat-scroll">
        <div className="db-heat">
          {days.map(
            (date, at) =>
              at % 7 === 0 &&
              at < 7 * (WEEKS - 2) &&
              date.slice(8) <= '07' && (
                <span key={date} aria-hidden="true" style={{ gridColumn: `${at / 7 + 1} / span 3` }}>
                  {month.format(new Date(date))}
                </span>
              ),
          )}
          {days.map((date, at) => {
            const entries = byDate.get(date) ?? 0
            const label = say(`${date}: ${count(entries, 'entry', 'entries')}`, `${date}：${entries} 条`)
            return (
              <button
                type="button"
                key={date}
                style={{ gridArea: `${(at % 7) + 2} / ${Math.floor(at / 7) + 1}` }}
                data-level={Math.ceil((4 * entries) / most)}
                title={label}
                aria-label={label}
                aria-pressed={date === chosen}
                tabIndex={date === stop ? 0 : -1}
                onClick={() => onChoose(date)}
                onKeyDown={event => move(event, at)}
              />
            )
          })}
        </div>
      </div>
      {(yearsBack > 0 || counts[0]![0] < first) && (
        <div className="db-line db-small">
          <button
            type="button"
            className="db-link"
            disabled={counts[0]![0] >= first}
            onClick={() => setYearsBack(yearsBack + 1)}
          >
            {say('← Earlier', '← 更早')}
          </button>
          <span className="db-dim">{`${first} – ${last}`}</span>
          <button
            type="button"
            className="db-link"
            disabled={yearsBack === 0}
            onClick={() => setYearsBack(yearsBack - 1)}
          >
            {say('Later →', '更晚 →')}
          </button>
        </div>
      )}
    </section>
  )
})
