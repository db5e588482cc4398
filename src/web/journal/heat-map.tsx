import { memo, useState, type KeyboardEvent, type ReactNode } from 'react'
import { addDays, daysBetween } from '../../shared/time.ts'
import { useLanguage, useSay } from '../hooks.ts'
import { Button, entriesName } from '../parts.tsx'
import { mondayOf, useShowWeek } from './week.tsx'

const WEEKS = 53
/** Seven days, and under them the button for the week. */
const ROWS = 8
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -ROWS, ArrowRight: ROWS }

interface Props {
  counts: [date: string, count: number][]
  today: string
  since?: string
  until?: string
  /** Two empty texts mean all days. */
  onDays(since: string, until: string): void
}

function moveFocus({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLElement>): void {
  if (!STEPS[key]) return
  nativeEvent.preventDefault()
  // The current week lacks its last days, so the next cell that way may be further off.
  for (let steps = 1; steps < ROWS; steps++) {
    const cell = Number(currentTarget.dataset.cell) + STEPS[key] * steps
    const next = currentTarget.parentElement!.querySelector<HTMLElement>(`[data-cell="${cell}"]`)
    if (next) return next.focus()
  }
}

/** A year of days, a week to a column. One tab stop; the arrow keys move within it. */
export const HeatMap = memo(function HeatMap({ counts, today, since, until, onDays }: Props): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const showWeek = useShowWeek()
  const wanted = until ?? since ?? today
  const [paged, setPaged] = useState<{ wanted: string; yearsBack: number }>()
  const yearsBack =
    paged?.wanted === wanted ? paged.yearsBack : Math.max(0, Math.floor(daysBetween(wanted, today) / 364))
  const last = addDays(today, -364 * yearsBack)
  const mondays = Array.from({ length: WEEKS }, (_, week) => addDays(mondayOf(last), 7 * (week + 1 - WEEKS)))
  const first = mondays[0]!
  const byDate = new Map(counts.filter(([date]) => date >= first && date <= last))
  const most = Math.max(4, ...byDate.values())
  const name = (date: string, part: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(language, { ...part, timeZone: 'UTC' })
  const stop = wanted >= first && wanted <= last ? wanted : last
  const cell = (week: number, row: number, label: string): object => ({
    'data-cell': week * ROWS + row,
    style: { gridArea: `${row + 2} / ${week + 2}` },
    title: label,
    'aria-label': label,
    onKeyDown: moveFocus,
  })

  function column(monday: string, week: number): ReactNode[] {
    const days = Array.from({ length: 7 }, (_, row) => addDays(monday, row)).filter(date => date <= last)
    const firstOfMonth = days.find(date => date.endsWith('-01'))
    return [
      firstOfMonth && (
        <span
          key="month"
          className="db-month"
          aria-hidden="true"
          style={{ gridArea: `1 / ${Math.min(week, WEEKS - 2) + 2}` }}
        >
          {name(firstOfMonth, { month: 'short' })}
        </span>
      ),
      ...days.map((date, row) => {
        const entries = byDate.get(date) ?? 0
        return (
          <button
            type="button"
            key={date}
            {...cell(week, row, date + say(': ', '：') + entriesName(entries, say))}
            data-level={Math.ceil((4 * entries) / most)}
            aria-pressed={!!(since ?? until) && date >= (since ?? '') && date <= (until ?? '9')}
            tabIndex={date === stop ? 0 : -1}
            onClick={() => (since === date && until === date ? onDays('', '') : onDays(date, date))}
          />
        )
      }),
      <button
        type="button"
        key="week"
        className="db-week-cell"
        {...cell(week, 7, say(`The week of ${monday}`, `${monday} 起的一周`))}
        tabIndex={-1}
        onClick={() => showWeek(monday)}
      />,
    ]
  }

  return (
    <section className="db-calendar" aria-label={say('Entries by day', '每天的条目数')}>
      <div className="db-heat-scroll">
        <div className="db-heat">
          {Array.from({ length: ROWS }, (_, row) => (
            <span key={row} className="db-weekday" aria-hidden="true" style={{ gridArea: `${row + 2} / 1` }}>
              {row < 7
                ? row % 2 === 0 && row < 6 && name(addDays(first, row), { weekday: 'short' })
                : say('Week', '整周')}
            </span>
          ))}
          {mondays.map(column)}
        </div>
      </div>
      {(yearsBack > 0 || counts[0]![0] < first) && (
        <div className="db-line db-small">
          <Button
            variant="link"
            idle={counts[0]![0] >= first}
            onClick={() => setPaged({ wanted, yearsBack: yearsBack + 1 })}
          >
            {say('← Earlier', '← 更早')}
          </Button>
          <span className="db-dim">{`${first} – ${last}`}</span>
          <Button variant="link" idle={yearsBack === 0} onClick={() => setPaged({ wanted, yearsBack: yearsBack - 1 })}>
            {say('Later →', '更晚 →')}
          </Button>
        </div>
      )}
    </section>
  )
})
