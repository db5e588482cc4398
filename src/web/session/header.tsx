import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { useAction, useLive, useSay } from '../hooks.ts'
import { Failure, standingName, StartButton, Switch } from '../parts.tsx'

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

export function Header(): ReactNode {
  const say = useSay()
  const id = useId()
  const { data, error } = useLive('session', 'session', {})
  const { run, error: failure } = useAction()
  const [open, setOpen] = useState(false)
  const root = useDismissal(open, () => setOpen(false))
  const settings = data?.settings
  const clock = !!settings?.enabled && settings['clock.enabled']
  const problems = [...new Set([failure, error, ...(data?.problems ?? [])])].filter(Boolean)
  const state =
    settings?.enabled && settings['journal.enabled'] ? standingName(data?.standing, say) : say('Off', '已关闭')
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
        aria-label={summary}
        title={summary}
        data-failed={problems.length > 0 || undefined}
        onClick={() => setOpen(!open)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="8" cy="8" r="6.25" />
          <path d={clock || !data ? 'M8 4.5V8l2.3 1.6' : 'M3.6 12.4l8.8-8.8'} />
        </svg>
        <span>Daybook</span>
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
                onChange={value => run('change', { key: settings.enabled ? 'clock.enabled' : 'enabled', value })}
              />
            </div>
          )}
          {settings?.enabled && (
            <>
              <div className="db-line">
                <span>{say('Journal', '日志')}</span>
                <span className="db-dim">{state}</span>
              </div>
              {data?.standing !== 'enabled' && data?.dir && settings['journal.enabled'] && (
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
