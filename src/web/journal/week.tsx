// One week, by project and day, to read or to copy into a report.
import { useState, type ReactNode } from 'react'
import type { Held } from '../../hosts/dsh/browser/handles.ts'
import type { Excerpt } from '../../journal/types.ts'
import { addDays, weekdayOf } from '../../shared/time.ts'
import { useLive, useSay, type Say } from '../hooks.ts'
import { Button, Empty, entriesName, Failure, Waiting } from '../parts.tsx'
import { useStored } from '../stored.ts'
import { useNavigation, useScope } from './navigation.ts'
import { DayHeading, EntryRow, ExcerptRow, journalName } from './rows.tsx'

const MOST_ENTRIES = 2000

/** The first day of the week that holds `date`. */
export const mondayOf = (date: string): string => addDays(date, -((weekdayOf(date) + 6) % 7))

/** A function that shows the week from this Monday. */
export function useShowWeek(): (monday: string) => void {
  const { show } = useNavigation()
  const [, setMonday] = useStored('week', '')
  return monday => {
    setMonday(monday)
    show('week')
  }
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(keyOf))].toSorted().map(key => [key, items.filter(item => keyOf(item) === key)])
}

type Projects = [name: string, days: [date: string, entries: Held[]][]][]

const unrecordedName = (say: Say): string => say('Sessions that left no entry', '没有留下条目的会话')

const CODE_OR_MARKUP = /(`+).+?\1|[\\<*~[]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)/gu

/** `text` as Markdown that renders every word of it. Code spans stay code. */
const escaped = (text: string): string => text.replace(CODE_OR_MARKUP, (found, code) => (code ? found : `\\${found}`))

function asMarkdown(heading: string, projects: Projects, sessions: Excerpt[], say: Say): string {
  const line = ({ title, replacedBy, byOther, by }: Held): string =>
    `- ${escaped(byOther ? `${title} (${by})` : title)}${replacedBy ? say(' (since replaced)', '（已被取代）') : ''}`
  const parts = projects.flatMap(([name, days]) => [
    ...(name ? [`## ${escaped(journalName(name, say))}`] : []),
    ...days.flatMap(([date, entries]) => [`${name ? '###' : '##'} ${date}`, entries.map(line).join('\n')]),
  ])
  if (sessions.length > 0)
    parts.push(`## ${unrecordedName(say)}`, sessions.map(({ date, title }) => `- ${date} ${escaped(title)}`).join('\n'))
  return `${[`# ${heading}`, ...parts].join('\n\n')}\n`
}

/** Where the browser allows no copying, as over plain HTTP, the text is shown. */
function CopyButton({ text }: { text: string }): ReactNode {
  const say = useSay()
  const [tried, setTried] = useState<{ text: string; copied: boolean }>()
  const copied = tried?.text === text ? tried.copied : undefined
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setTried({ text, copied: true })
    } catch {
      setTried({ text, copied: false })
    }
  }
  return (
    <>
      <Button aria-live="polite" onClick={copy}>
        {copied ? say('Copied', '已复制') : say('Copy as Markdown', '复制为 Markdown')}
      </Button>
      {copied === false && (
        <textarea
          readOnly
          rows={8}
          className="db-search"
          aria-label="Markdown"
          value={text}
          ref={area => area?.select()}
        />
      )}
    </>
  )
}

function WeekFrom({ since, today, scope }: { since: string; today: string; scope?: string }): ReactNode {
  const say = useSay()
  const [, setMonday] = useStored('week', '')
  const until = addDays(since, 6)
  const live = useLive('journal', 'query', { since, until, scope, limit: MOST_ENTRIES })
  const { hits = [], excerpts = [], problems = [], total = 0 } = (!live.loading && live.data) || {}
  const projects: Projects = groupBy(hits.toReversed(), hit => (scope && hit.journal) || '').map(([name, entries]) => [
    name,
    groupBy(entries, entry => entry.date),
  ])
  const heading = `${since} – ${until}`
  const isEmpty = hits.length + excerpts.length === 0
  return (
    <div className="db-week" aria-busy={live.loading}>
      <div className="db-toolbar">
        <Button aria-label={say('The week before', '上一周')} onClick={() => setMonday(addDays(since, -7))}>
          ←
        </Button>
        <Button
          aria-label={say('The week after', '下一周')}
          idle={until >= today}
          onClick={() => setMonday(addDays(since, 7))}
        >
          →
        </Button>
        <h2 className="db-grow">{heading}</h2>
        {!isEmpty && <CopyButton text={asMarkdown(heading, projects, excerpts, say)} />}
      </div>
      <Waiting on={live} />
      <Failure>{problems.map(({ file, message }) => `${file}: ${message}`).join('\n')}</Failure>
      {total > hits.length && (
        <p className="db-notice">
          {say(`The last ${hits.length} of ${total} are shown.`, `共 ${total} 条，显示最后 ${hits.length} 条。`)}
        </p>
      )}
      {live.data && !live.loading && isEmpty && <Empty title={say('Nothing in this week', '这一周没有内容')} />}
      {projects.map(([name, days]) => (
        <section key={name}>
          {name && (
            <h3 className="db-project">
              {journalName(name, say)}{' '}
              <span className="db-dim db-small">{entriesName(days.flatMap(([, entries]) => entries).length, say)}</span>
            </h3>
          )}
          {days.flatMap(([date, entries]) => [
            <DayHeading key={date} date={date} />,
            ...entries.map(entry => <EntryRow key={entry.handle} hit={{ ...entry, journal: undefined }} dated />),
          ])}
        </section>
      ))}
      {excerpts.length > 0 && <h3 className="db-project">{unrecordedName(say)}</h3>}
      {excerpts.map(excerpt => (
        <ExcerptRow key={excerpt.id} excerpt={excerpt} />
      ))}
    </div>
  )
}

/** One week by project and day. */
export function Week(): ReactNode {
  const scope = useScope()[0] === 'all' ? 'all' : undefined
  const [monday] = useStored('week', '')
  const calendar = useLive('journal', 'calendar', { scope })
  if (!calendar.data) return <Waiting on={calendar} />
  const { today } = calendar.data
  return <WeekFrom since={monday || mondayOf(today)} today={today} scope={scope} />
}
