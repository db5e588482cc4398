// Small pieces that several views use.
import { Component, type ReactNode } from 'react'
import type { PinMode } from '../settings/choices.ts'
import { explain } from '../shared/words.ts'
import { useAction, useSay, type Say } from './hooks.ts'

export const Failure = ({ children }: { children?: string }): ReactNode =>
  children && (
    <p className="db-failure" role="alert">
      {children}
    </p>
  )

/** Keeps a failing view from taking the host's page with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: string }> {
  override state: { error?: string } = {}

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: `Daybook: ${explain(error).en}` }
  }

  override render(): ReactNode {
    return this.state.error ? <Failure>{this.state.error}</Failure> : this.props.children
  }
}

interface SwitchProps {
  id?: string
  label?: string
  on: boolean
  failed?: boolean
  onChange(on: boolean): void
}

export const Switch = ({ id, label, on, failed, onChange }: SwitchProps): ReactNode => (
  <button
    type="button"
    role="switch"
    id={id}
    className="db-switch"
    aria-label={label}
    aria-checked={on}
    data-failed={failed || undefined}
    onClick={() => onChange(!on)}
  />
)

export const Empty = ({ title, children }: { title: string; children?: ReactNode }): ReactNode => (
  <div className="db-empty">
    <h3>{title}</h3>
    {children}
  </div>
)

export function Loading(): ReactNode {
  return <output className="db-loading db-dim">{useSay()('Loading…', '加载中…')}</output>
}

export function StartButton({ workspace, primary }: { workspace?: string; primary?: boolean }): ReactNode {
  const say = useSay()
  const { run, busy, error } = useAction()
  return (
    <>
      <button
        type="button"
        className={primary ? 'db-button db-primary' : 'db-button'}
        disabled={busy}
        onClick={() => run('init', { enabled: true }, workspace ? { workspace } : undefined)}
      >
        {say('Start a journal', '启用日志')}
      </button>
      <Failure>{error}</Failure>
    </>
  )
}

export const modeName = (mode: PinMode, say: Say): string =>
  mode === 'start-only' ? say('at start', '会话开始时') : say('each prompt', '每轮')

export const standingName = (standing: string | undefined, say: Say): string =>
  ({
    enabled: say('On', '已启用'),
    automatic: say('Starts with the first entry', '写第一条时创建'),
    undecided: say('Not started', '未启用'),
    declined: say('Declined', '已拒绝'),
  })[standing ?? ''] ?? say('Unavailable', '不可用')

export const tokensName = (tokens: number, say: Say): string =>
  say(`≈ ${tokens.toLocaleString('en')} tokens`, `约 ${tokens.toLocaleString('en')} token`)
