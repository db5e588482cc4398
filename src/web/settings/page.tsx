import { useContext, useMemo, useState, type ReactNode } from 'react'
import { previewClock } from '../../clock/preview.ts'
import { whyOff } from '../../settings/in-force.ts'
import { SurroundingsContext, useLanguage, useLive, useNow, useSay } from '../hooks.ts'
import { consentName, Failure, StartButton, Waiting } from '../parts.tsx'
import { Agents } from './agents.tsx'
import { Backups } from './backups.tsx'
import { Documents } from './documents.tsx'
import { FIELDS, type FieldKey } from './fields.ts'
import { browserZone, Row, type Shown } from './row.tsx'
import { Sessions } from './sessions.tsx'
import { Skills } from './skills.tsx'
import { SwitchOver } from './switch-over.tsx'

const COMMON = {
  top: ['enabled'],
  clock: ['clock.enabled', 'clock.style', 'timeZone'],
  skills: ['pins.enabled'],
  journal: [
    'journal.enabled',
    'journal.newWorkspaces',
    'journal.briefing',
    'journal.hints',
    'journal.reminder',
    'journal.author',
  ],
  sources: ['journal.searchableElsewhere', 'journal.sessions'],
} satisfies Record<string, FieldKey[]>
const RARE = (Object.keys(FIELDS) as FieldKey[]).filter(key => !Object.values<FieldKey[]>(COMMON).flat().includes(key))

/** Says that a feature does nothing, if that is so. */
function OffNotice({ feature, shown }: { feature: Parameters<typeof whyOff>[0]; shown: Shown }): ReactNode {
  const [language, reason] = [useLanguage(), whyOff(feature, shown.settings)]
  return reason && <p className="db-dim db-small db-aside">{reason[language]}</p>
}

function ClockPreview({ shown }: { shown: Shown }): ReactNode {
  const [say, now] = [useSay(), useNow()]
  const { settings, language, hostHasClock } = shown
  const zone = settings.timeZone ?? browserZone()
  const isOn = !whyOff('clock', settings)
  return (
    <figure className="db-preview">
      <OffNotice feature="clock" shown={shown} />
      {isOn && (
        <>
          <figcaption className="db-dim db-small">{say('What the agent reads', '智能体读到的内容')}</figcaption>
          <pre>{previewClock(settings['clock.style'], now, zone, language).join('\n')}</pre>
        </>
      )}
      {hostHasClock && (
        <p className="db-dim db-small db-aside">
          {say(
            "DSH's own clock speaks either way, in the browser's zone, except in the minimal preset.",
            '除极简预设外，DSH 自带的时钟始终会按浏览器的时区报时。',
          )}
          {isOn &&
            zone !== browserZone() &&
            say(` The agent is told to use ${zone} instead.`, `会告诉智能体以 ${zone} 为准。`)}
        </p>
      )}
    </figure>
  )
}

function Workspaces({ workspaces }: Pick<Shown, 'workspaces'>): ReactNode {
  const say = useSay()
  return (
    <ul aria-label={say('Journals by workspace', '各工作区的日志')}>
      {workspaces.map(({ id, title, consent, dir }) => (
        <li key={id} className="db-setting db-line db-wrap">
          <div>
            {title} <span className="db-tag">{consentName(consent, say)}</span>
            <p className="db-dim db-small db-one-line" title={dir}>
              {dir}
            </p>
          </div>
          {consent && consent !== 'enabled' && <StartButton workspace={id} />}
        </li>
      ))}
    </ul>
  )
}

function Form({ workspace, onScope }: { workspace: string; onScope(id: string): void }): ReactNode {
  const say = useSay()
  const live = useLive('settings', 'settings', {})
  const { data: shown, loading } = live
  const rows = (keys: FieldKey[]): ReactNode =>
    shown && keys.map(key => <Row key={key + workspace} name={key} shown={shown} />)
  const workspaces = shown?.workspaces.filter(({ id }) => !workspace || id === workspace) ?? []
  const problems = [...new Set([...(shown?.problems ?? []), ...workspaces.flatMap(known => known.problems)])]
  return (
    <div className="db db-settings" aria-busy={loading}>
      <div className="db-line">
        <h2>Daybook</h2>
        <select
          aria-label={say('These settings apply to', '设置的适用范围')}
          value={workspace}
          onChange={event => onScope(event.target.value)}
        >
          <option value="">{say('All workspaces', '所有工作区')}</option>
          {shown?.workspaces.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </div>
      {problems.map(problem => (
        <Failure key={problem}>{problem}</Failure>
      ))}
      <Waiting on={live} />
      {shown && (
        <>
          <SwitchOver plugins={shown.predecessors} />
          {rows(COMMON.top)}
          <h3>{say('Clock', '时钟')}</h3>
          {rows(COMMON.clock)}
          <ClockPreview shown={shown} />
          <h3>{say('Pinned skills', '固定技能')}</h3>
          {rows(COMMON.skills)}
          <OffNotice feature="pins" shown={shown} />
          <Skills key={workspace} shown={shown} />
          <h3>{say('Journal', '日志')}</h3>
          <OffNotice feature="journal" shown={shown} />
          {rows(COMMON.journal)}
          <h3>{say('What is searched', '搜索范围')}</h3>
          {rows(COMMON.sources)}
          {workspace ? (
            <div key={workspace}>
              {workspaces[0]?.consent === 'enabled' && <Sessions />}
              <Documents />
            </div>
          ) : (
            <p className="db-dim db-small db-aside">
              {say(
                "For a project's documents and left-out sessions, choose its workspace at the top.",
                '要管理某个项目的文档和已排除的会话，请在顶部选择它的工作区。',
              )}
            </p>
          )}
          {!workspace && <Agents />}
          {workspaces.length > 0 && <h3>{say('Workspaces', '工作区')}</h3>}
          <Workspaces workspaces={workspaces} />
          <Backups workspace={workspace} />
          <details>
            <summary>{say('More settings', '更多设置')}</summary>
            {rows(RARE)}
          </details>
        </>
      )}
    </div>
  )
}

/** Daybook's page in the host's settings. */
export function SettingsPage(): ReactNode {
  const outer = useContext(SurroundingsContext)
  const [workspace, setWorkspace] = useState('')
  const scoped = useMemo(() => ({ ...outer, target: workspace ? { workspace } : {} }), [outer, workspace])
  return (
    <SurroundingsContext.Provider value={scoped}>
      <Form workspace={workspace} onScope={setWorkspace} />
    </SurroundingsContext.Provider>
  )
}
