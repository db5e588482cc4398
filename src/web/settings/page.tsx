import { useContext, useEffect, useMemo, useState, type ReactNode } from 'react'
import { previewClock } from '../../clock/preview.ts'
import { Page, useLive, useSay } from '../hooks.ts'
import { Failure, Loading, standingName, StartButton } from '../parts.tsx'
import { FIELDS, type FieldKey } from './fields.ts'
import { Row, type Shown } from './row.tsx'
import { Skills } from './skills.tsx'
import { SwitchOver } from './switch-over.tsx'

const COMMON = {
  top: ['enabled'],
  clock: ['clock.enabled', 'clock.style', 'timeZone'],
  skills: ['pins.enabled'],
  journal: ['journal.enabled', 'journal.newWorkspaces', 'journal.briefing', 'journal.hints', 'journal.reminder'],
} satisfies Record<string, FieldKey[]>
const RARE = (Object.keys(FIELDS) as FieldKey[]).filter(key => !Object.values<FieldKey[]>(COMMON).flat().includes(key))

function ClockPreview({ shown: { settings, zone, language } }: { shown: Shown }): ReactNode {
  const say = useSay()
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  return (
    <figure className="db-preview">
      <figcaption className="db-dim db-small">{say('What the agent reads', '智能体读到的内容')}</figcaption>
      <pre>{previewClock(settings['clock.style'], now, zone, language).join('\n')}</pre>
    </figure>
  )
}

function Workspaces({ workspaces }: Pick<Shown, 'workspaces'>): ReactNode {
  const say = useSay()
  return (
    <ul aria-label={say('Journals by workspace', '各工作区的日志')}>
      {workspaces.map(({ id, title, standing, dir }) => (
        <li key={id} className="db-setting db-line db-wrap">
          <div>
            {title} <span className="db-tag">{standingName(standing, say)}</span>
            <p className="db-dim db-small db-one-line" title={dir}>
              {dir}
            </p>
          </div>
          {standing && standing !== 'enabled' && <StartButton workspace={id} />}
        </li>
      ))}
    </ul>
  )
}

function Form({ workspace, onScope }: { workspace: string; onScope(id: string): void }): ReactNode {
  const say = useSay()
  const { data: shown, error, loading } = useLive('settings', 'settings', {})
  const rows = (keys: FieldKey[]): ReactNode =>
    shown && keys.map(key => <Row key={key + workspace} name={key} shown={shown} />)
  const workspaces = shown?.workspaces.filter(({ id }) => !workspace || id === workspace) ?? []
  const problems = [
    ...new Set([error, ...(shown?.problems ?? []), ...workspaces.flatMap(known => known.problems)]),
  ].filter(Boolean)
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
      {!shown && !error && <Loading />}
      {shown && (
        <>
          <SwitchOver plugins={shown.predecessors} />
          {rows(COMMON.top)}
          <h3>{say('Clock', '时钟')}</h3>
          {rows(COMMON.clock)}
          <ClockPreview shown={shown} />
          <h3>{say('Pinned skills', '固定技能')}</h3>
          {rows(COMMON.skills)}
          <Skills shown={shown} />
          <h3>{say('Journal', '日志')}</h3>
          {rows(COMMON.journal)}
          {workspaces.length > 0 && <h3>{say('Workspaces', '工作区')}</h3>}
          <Workspaces workspaces={workspaces} />
          <details>
            <summary>{say('More settings', '更多设置')}</summary>
            {rows(RARE)}
          </details>
        </>
      )}
    </div>
  )
}

export function SettingsPage(): ReactNode {
  const page = useContext(Page)
  const [workspace, setWorkspace] = useState('')
  const scoped = useMemo(() => ({ ...page, target: workspace ? { workspace } : {} }), [page, workspace])
  return (
    <Page.Provider value={scoped}>
      <Form workspace={workspace} onScope={setWorkspace} />
    </Page.Provider>
  )
}
