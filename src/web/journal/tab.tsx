import { useContext, useEffect, useMemo, useRef, type ReactNode } from 'react'
import { whyOff } from '../../settings/in-force.ts'
import { count, words, type Words } from '../../shared/words.ts'
import type { Result } from '../channel.ts'
import { SurroundingsContext, useLanguage, useLive, useSay } from '../hooks.ts'
import { Boundary, Button, Failure, Waiting } from '../parts.tsx'
import { Browse } from './browse.tsx'
import { Editor } from './editor.tsx'
import { EntryView } from './entry.tsx'
import { ExcerptView } from './excerpts.tsx'
import { Links } from './links.tsx'
import {
  useDraft,
  useLayers,
  useNavigation,
  useScope,
  useSection,
  type Layer,
  type ScopeChoice,
  type Section,
} from './navigation.ts'
import { Notes } from './notes.tsx'
import { usePlace } from './place.ts'
import { Problems } from './problems.tsx'
import { Standing } from './standing.tsx'
import { BackupOffer, NoJournal } from './start.tsx'
import { SyncBar } from './sync.tsx'
import { Timeline } from './timeline.tsx'
import { Week } from './week.tsx'

const SCOPES: Record<ScopeChoice, Words> = {
  project: words('This project', '此项目'),
  personal: words('Personal', '个人'),
  all: words('All projects', '所有项目'),
}

const SECTIONS: Record<Section, [label: Words, view: () => ReactNode]> = {
  entries: [words('Entries', '条目'), Browse],
  week: [words('Week', '一周'), Week],
  standing: [words('Standing', '常设'), Standing],
  problems: [words('Problems', '问题'), Problems],
  notes: [words('Told to the model', '告诉模型的内容'), Notes],
}

/** These show what holds in one workspace, so "All projects" has none of them. */
const OF_ONE_JOURNAL = new Set<Section>(['standing', 'problems'])

function LayerView({ layer, onChange }: { layer: Layer; onChange(layer: Layer): void }): ReactNode {
  if (layer.kind === 'editor') return <Editor name={layer.draft} start={layer.start} />
  if (layer.kind === 'excerpt') return <ExcerptView id={layer.id} />
  if (layer.kind === 'entry') return <EntryView {...layer} onHandle={handle => onChange({ ...layer, handle })} />
  const { target, journal } = layer
  const isDay = /^\d{4}-\d\d-\d\d$/.test(target)
  return (
    <>
      <h2>{target}</h2>
      {isDay && <Timeline filter={{ since: target, until: target, scope: journal ?? 'project' }} name={target} />}
      <Links target={target} journal={journal} alone={!isDay} />
    </>
  )
}

function Alerts({ overview: { problems, vanished, disputes } }: { overview: Result<'overview'> }): ReactNode {
  const say = useSay()
  const { show } = useNavigation()
  const alerts = [
    vanished.length > 0 &&
      say(
        `${count(vanished.length, 'entry has', 'entries have')} vanished or been damaged. `,
        `有 ${vanished.length} 条已消失或受损。`,
      ),
    disputes > 0 && say('Some corrections disagree. ', '有更正存在分歧。'),
  ].filter(Boolean)
  return (
    <>
      {alerts.length > 0 && (
        <p className="db-failure" role="alert">
          {alerts.join('')}
          <Button variant="link" onClick={() => show('problems')}>
            {say('Go to Problems', '查看问题')}
          </Button>
        </p>
      )}
      {problems.map(problem => (
        <Failure key={problem}>{problem}</Failure>
      ))}
    </>
  )
}

function NewButton(): ReactNode {
  const say = useSay()
  const { edit } = useNavigation()
  const name = useScope()[0] === 'personal' ? 'personal' : 'project'
  const [{ title, body }] = useDraft(name)
  return (
    <Button data-row="new" onClick={() => edit(name, {})}>
      {title || body ? say('Continue the draft', '继续草稿') : say('New entry', '新条目')}
    </Button>
  )
}

const USES_ESCAPE = 'input, textarea, select, [contenteditable]'
const OVERLAYS = '[role=dialog], [role=menu], .db-popover'

/** Escape closes the top layer, unless it is meant for something of the host's or for an input method. */
function useEscape(root: React.RefObject<HTMLElement>, close: (() => void) | undefined): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element
      const isOurs =
        root.current?.contains(target) || !(target.closest(USES_ESCAPE) ?? document.querySelector(OVERLAYS))
      if (!close || event.key !== 'Escape' || event.isComposing || !isOurs) return
      event.preventDefault()
      event.stopPropagation()
      close()
    }
    document.addEventListener('keydown', onKey, true)
    return () => document.removeEventListener('keydown', onKey, true)
  }, [root, close])
}

function ScopedTab(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const [scope, setScope] = useScope()
  const [chosen] = useSection()
  const [layers, setLayers] = useLayers()
  const { back, show } = useNavigation()
  const live = useLive('journal', 'overview', {})
  const overview = live.loading ? undefined : live.data
  const settings = useLive('session', 'session', {}).data?.settings
  const usable = !overview?.backup && (overview?.consent === 'enabled' || overview?.consent === 'automatic')
  const offered = (Object.keys(SECTIONS) as Section[]).filter(name => scope !== 'all' || !OF_ONE_JOURNAL.has(name))
  const section = offered.includes(chosen) ? chosen : 'entries'
  const View = SECTIONS[section][1]
  const top = layers.at(-1)
  const root = useRef<HTMLDivElement>(null)
  // An entry's handle is filled in after it has opened, so it is no part of this.
  const identity = `${layers.length} ${top?.kind} ${top?.kind === 'entry' && top.saved?.text}`
  usePlace(root, top ? String(layers.length) : `${scope} ${section}`, identity)
  useEscape(root, top && (() => back()))

  const needsJournal = section !== 'notes' && scope !== 'all'
  return (
    <div className="db db-journal" ref={root}>
      <div className="db-line db-wrap">
        <nav aria-label={say('Journal', '日志')}>
          {offered.map(name => (
            <button type="button" key={name} aria-current={name === section} onClick={() => show(name)}>
              {SECTIONS[name][0][language]}
            </button>
          ))}
        </nav>
        {!top && section !== 'notes' && (
          <span className="db-actions">
            <select
              aria-label={say('Which journal', '哪份日志')}
              value={scope}
              onChange={event => setScope(event.target.value as ScopeChoice)}
            >
              {Object.entries(SCOPES).map(([name, label]) => (
                <option key={name} value={name}>
                  {label[language]}
                </option>
              ))}
            </select>
            {usable && <NewButton />}
          </span>
        )}
      </div>
      <div hidden={!!top}>
        {section !== 'notes' && settings && whyOff('journal', settings) && (
          <p className="db-notice">{whyOff('journal', settings)![language]}</p>
        )}
        {needsJournal && <Waiting on={live} />}
        {needsJournal && overview && (
          <>
            {section === 'entries' && <Alerts overview={overview} />}
            {overview.backup ? <BackupOffer backup={overview.backup} /> : !usable && <NoJournal status={overview} />}
            {section === 'entries' && !overview.backup?.journalGone && <SyncBar key={scope} overview={overview} />}
          </>
        )}
        {(usable || !needsJournal) && (
          <Boundary key={scope + section}>
            <View />
          </Boundary>
        )}
      </div>
      {top && (
        <Boundary key={identity}>
          <Button variant="link" className="db-back" data-first onClick={() => back()}>
            {say('← Back', '← 返回')}
          </Button>
          <LayerView layer={top} onChange={layer => setLayers([...layers.slice(0, -1), layer])} />
        </Boundary>
      )}
    </div>
  )
}

/** The workspace's journal, the personal one, or all of them. */
export function JournalTab(): ReactNode {
  const outer = useContext(SurroundingsContext)
  const [scope] = useScope()
  const scoped = useMemo(
    () => ({ ...outer, allJournals: scope === 'all', target: { ...outer.target, personal: scope === 'personal' } }),
    [outer, scope],
  )
  return (
    <SurroundingsContext.Provider value={scoped}>
      <ScopedTab />
    </SurroundingsContext.Provider>
  )
}
