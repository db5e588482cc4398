import { useEffect, useId, useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react'
import { showSwitch } from '../../settings/in-force.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { isSyncing, SyncProgress } from '../journal/sync.tsx'
import { consentName, Failure, StartButton, Switch } from '../parts.tsx'

/** Closes on Escape, and on a click or focus elsewhere. */
function useDismissal(open: boolean, close: () => void): React.RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!open) return undefined
    const listening = new AbortController()
    const outside = ({ target }: Event): unknown => root.current?.contains(target as Node) || close()
    for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, outside, listening)
    document.addEventListener(
      'keydown',
      ({ key }) => {
        if (key !== 'Escape') return
        close()
        root.current?.querySelector('button')?.focus()
      },
      listening,
    )
    return () => listening.abort()
  }, [open, close])
  return root
}

/** The button that says what is on and what is wrong, with the switches behind it. */
export function Control(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const id = useId()
  const { data, error } = useLive('session', 'session', {})
  const { run, error: failure } = useAction()
  const [open, setOpen] = useState(false)
  const root = useDismissal(open, () => setOpen(false))
  const settings = data?.settings
  const clock = !!settings?.enabled && settings['clock.enabled']
  const switched = settings?.enabled ? 'clock.enabled' : 'enabled'
  const syncing = data?.syncs.find(isSyncing)
  const syncFailures = data?.syncs.flatMap(sync => sync.failure ?? []) ?? []
  const problems = [...new Set([failure, error, ...syncFailures, ...(data?.problems ?? [])])].filter(Boolean)
  const state =
    settings?.enabled && settings['journal.enabled'] ? consentName(data?.consent, say) : say('Off', '已关闭')
  const summary = say(
    `Daybook: clock ${clock ? 'on' : 'off'}, journal ${state.toLowerCase()}`,
    `Daybook：时钟${clock ? '开' : '关'}，日志${state}`,
  )

  return (
    <div className="db db-header" ref={root}>
      <button
        type="button"
        className="db-trigger"
        aria-expanded={open}
        aria-label={summary + (syncFailures.length > 0 ? say(', sync failed', '，同步失败') : '')}
        title={summary}
        data-failed={problems.length > 0 || undefined}
        onClick={() => setOpen(!open)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="8" cy="8" r="6.25" />
          <path d={clock || !data ? 'M8 4.5V8l2.3 1.6' : 'M3.6 12.4l8.8-8.8'} />
        </svg>
        {syncing ? (
          <SyncProgress {...syncing} />
        ) : (
          <span>{syncFailures.length > 0 ? say('Sync failed', '同步失败') : 'Daybook'}</span>
        )}
      </button>
      {open && (
        <section className="db-popover" aria-label="Daybook">
          {settings && (
            <div className="db-line">
              <label htmlFor={id}>
                {settings.enabled
                  ? say('Clock in this workspace', '此工作区的时钟')
                  : say('Daybook in this workspace', '此工作区的 Daybook')}
              </label>
              <Switch
                id={id}
                on={clock}
                failed={!!failure}
                onChange={value => run('change', { key: switched, value })}
              />
            </div>
          )}
          {data && switched in data.own && <p className="db-dim db-small">{showSwitch(data, switched)[language]}</p>}
          {settings?.enabled && (
            <>
              <div className="db-line">
                <span>{say('Journal', '日志')}</span>
                <span className="db-dim">{state}</span>
              </div>
              {data?.consent !== 'enabled' && data?.dir && settings['journal.enabled'] && (
                <>
                  <p className="db-dim db-small">{say(`It would be kept in ${data.dir}`, `将保存在 ${data.dir}`)}</p>
                  <StartButton />
                </>
              )}
            </>
          )}
          {problems.map(problem => (
            <Failure key={problem}>{problem}</Failure>
          ))}
        </section>
      )}
    </div>
  )
}

let headers = 0
const listeners = new Set<() => void>()

function countHeaders(change: number): void {
  headers += change
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Whether the host shows a session's header now. */
export const useHasHeader = (): boolean => useSyncExternalStore(subscribe, () => headers > 0)

/** The button in a session's header, and its menu. */
export function Header(): ReactNode {
  useLayoutEffect(() => {
    countHeaders(1)
    return () => countHeaders(-1)
  }, [])
  return <Control />
}
