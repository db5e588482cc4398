import { useCallback, useContext, useState, type ReactNode } from 'react'
import { SOURCE_NAMES } from '../../journal/limits.ts'
import { words, type Words } from '../../shared/words.ts'
import { SurroundingsContext, useLanguage, useLive, useSay } from '../hooks.ts'
import { Button, Empty } from '../parts.tsx'
import { readStored, useStored } from '../stored.ts'
import { Excerpts } from './excerpts.tsx'
import { HeatMap } from './heat-map.tsx'
import { useNavigation, useScope } from './navigation.ts'
import { EntryRow, journalName } from './rows.tsx'
import { Timeline, type Filter } from './timeline.tsx'

/** The search form as the user left it. */
type Form = Record<'query' | 'since' | 'until' | 'by' | 'project' | 'source', string>

const EMPTY: Form = { query: '', since: '', until: '', by: '', project: '', source: '' }
const STANDING_SHOWN = 5
const SOURCES: Record<string, Words> = {
  '': words('All sources', '所有来源'),
  entries: words('Entries', '条目'),
  documents: words('Documents', '文档'),
  sessions: words('Sessions', '会话'),
}

/** A year that is still being typed is no limit, and two days are a range in either order. */
function daysOf({ since, until }: Form): Pick<Filter, 'since' | 'until'> {
  const [first, last] = [since, until].map(date => (/^[12]\d{3}-/.test(date) ? date : undefined))
  return first && last && first > last ? { since: last, until: first } : { since: first, until: last }
}

function FirstStanding(): ReactNode {
  const say = useSay()
  const { show } = useNavigation()
  const decisions = useLive('journal', 'standing', {}).data?.decisions ?? []
  if (decisions.length === 0) return null
  const label = say('Standing decisions', '常设决定')
  return (
    <section className="db-kept" aria-label={label}>
      <h3 className="db-heading">{label}</h3>
      {decisions.slice(0, STANDING_SHOWN).map(({ entry }) => (
        <EntryRow key={entry.handle} hit={{ ...entry, keep: false }} brief />
      ))}
      {decisions.length > STANDING_SHOWN && (
        <Button variant="link" className="db-small" onClick={() => show('standing')}>
          {say(`All ${decisions.length}`, `全部 ${decisions.length} 条`)}
        </Button>
      )}
    </section>
  )
}

function SearchBox({ query, onSearch }: { query: string; onSearch(query: string): void }): ReactNode {
  const { channel, target } = useContext(SurroundingsContext)
  const label = useSay()('Search the journal', '搜索日志')
  // The search must not follow the Latin letters that an input method shows meanwhile.
  const [composed, setComposed] = useState<string>()
  const search = (text: string): void => {
    setComposed(undefined)
    onSearch(text)
  }
  return (
    <input
      type="search"
      className="db-search"
      aria-label={label}
      placeholder={label}
      value={composed ?? query}
      onFocus={() => channel.call('prepare', target, {}).catch(() => {})}
      onChange={event => ((event.nativeEvent as InputEvent).isComposing ? setComposed : search)(event.target.value)}
      onCompositionEnd={event => search(event.currentTarget.value)}
    />
  )
}

/** The search form, the calendar and the timeline. */
export function Browse(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { session } = useContext(SurroundingsContext).target
  const [scope] = useScope()
  const [form, setForm] = useStored('form', EMPTY)
  const change = useCallback(
    (part: Partial<Form>) => setForm({ ...(readStored<Form>(session, 'form') ?? EMPTY), ...part }),
    [session, setForm],
  )
  const filter: Filter = {
    ...daysOf(form),
    query: form.query,
    by: form.by.trim() || undefined,
    scope: scope === 'all' ? form.project || 'all' : undefined,
  }
  const calendar = useLive('journal', 'calendar', { scope: filter.scope }).data
  const source = scope === 'personal' ? 'entries' : form.source
  const others = SOURCE_NAMES.filter(name => name !== 'entries').filter(name => !source || name === source)
  const searching = !!form.query.trim()
  const narrowed = !!(form.since || form.until || form.by || form.source || (scope === 'all' && form.project))
  const onDays = useCallback((since: string, until: string) => change({ since, until }), [change])
  const field = (name: keyof Form, label: string): object => ({
    'aria-label': label,
    value: form[name],
    onChange: (event: { target: { value: string } }) => change({ [name]: event.target.value }),
  })
  return (
    <>
      <div className="db-toolbar db-filters" role="search">
        <SearchBox query={form.query} onSearch={query => change({ query })} />
        {scope !== 'personal' && (
          <select {...field('source', say('Source', '来源'))}>
            {Object.entries(SOURCES).map(([name, label]) => (
              <option key={name} value={name}>
                {label[language]}
              </option>
            ))}
          </select>
        )}
        {scope === 'all' && (
          <select {...field('project', say('Project', '项目'))}>
            <option value="">{say('Any project', '任何项目')}</option>
            {calendar?.journals.map(name => (
              <option key={name} value={name}>
                {journalName(name, say)}
              </option>
            ))}
          </select>
        )}
        {scope !== 'personal' && (
          <input
            className="db-author"
            placeholder={say('Author, or me', '作者，或“我”')}
            {...field('by', say('Author', '作者'))}
          />
        )}
        <span className="db-range">
          <input type="date" max="2999-12-31" {...field('since', say('From', '起始日期'))} />
          <span className="db-dim" aria-hidden="true">
            –
          </span>
          <input type="date" max="2999-12-31" {...field('until', say('To', '截止日期'))} />
        </span>
        {narrowed && (
          <Button variant="link" onClick={() => setForm({ ...EMPTY, query: form.query })}>
            {say('Clear', '清除')}
          </Button>
        )}
      </div>
      <div hidden={searching}>
        {!!calendar?.counts.length && (
          <HeatMap {...calendar} since={filter.since} until={filter.until} onDays={onDays} />
        )}
        {!narrowed && scope !== 'all' && <FirstStanding />}
      </div>
      {!searching && !narrowed && calendar?.counts.length === 0 ? (
        <Empty title={say('No entries yet', '还没有条目')}>
          <p>
            {scope === 'personal'
              ? say(
                  'What you write here is about you, and reaches every project.',
                  '这里记的是关于你本人的事，对所有项目生效。',
                )
              : say('Tell the agent “note that down”, or add one yourself.', '对智能体说“记一下”，或自己添加一条。')}
          </p>
        </Empty>
      ) : (
        (!source || source === 'entries') && (
          <Timeline filter={scope === 'personal' ? { ...filter, by: undefined } : filter} name="browse" />
        )
      )}
      {others.length > 0 &&
        (searching ? (
          <Excerpts filter={filter} sources={others} />
        ) : (
          source && <Empty title={say('Type words to search for', '请输入要搜索的词')} />
        ))}
    </>
  )
}
