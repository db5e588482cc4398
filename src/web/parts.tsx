// Small pieces that several views use.
import { Component, type ComponentProps, type ReactNode } from 'react'
import type { PinMode } from '../settings/choices.ts'
import { count, explain } from '../shared/words.ts'
import { useFocusHandover } from './focus.ts'
import { useAction, useSay, type Loaded, type Say } from './hooks.ts'

/** An error's message, if there is one. */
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

/** An on/off control. */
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

/** Stands in for a list that has nothing. */
export const Empty = ({ title, children }: { title: string; children?: ReactNode }): ReactNode => (
  <div className="db-empty">
    <h3>{title}</h3>
    {children}
  </div>
)

function Loading(): ReactNode {
  return <output className="db-loading db-dim">{useSay()('Loading…', '加载中…')}</output>
}

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'danger' | 'link'
  /** It does nothing for now. Unlike a disabled button, it keeps the focus. */
  idle?: boolean
}

/** A button in the pages' style. */
export function Button({ variant, idle, className = '', onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      ref={useFocusHandover<HTMLButtonElement>()}
      className={`${variant === 'link' ? '' : 'db-button'} ${variant ? `db-${variant}` : ''} ${className}`}
      aria-disabled={idle || undefined}
      onClick={idle ? event => event.preventDefault() : onClick}
      {...rest}
    />
  )
}

/** What stands in for an answer that has failed or not come yet. Nothing once it is there. */
export function Waiting({ on: { data, error, retry } }: { on: Loaded<unknown> }): ReactNode {
  const say = useSay()
  if (!error) return data === undefined && <Loading />
  return (
    <p className="db-failure" role="alert">
      {error}{' '}
      <Button variant="link" onClick={retry}>
        {say('Try again', '重试')}
      </Button>
    </p>
  )
}

/** Loads the next part of a list. */
export function MoreButton({ onClick }: { onClick(): void }): ReactNode {
  return (
    <Button className="db-more" onClick={onClick}>
      {useSay()('Show more', '显示更多')}
    </Button>
  )
}

interface ConfirmProps {
  children: ReactNode
  action: string
  busy: boolean
  onConfirm(): void
  onCancel(): void
}

/** Asks before something that cannot be undone. */
export function Confirm({ children, action, busy, onConfirm, onCancel }: ConfirmProps): ReactNode {
  return (
    <div className="db-notice" role="alert">
      {children}
      <div className="db-toolbar">
        <Button variant="danger" idle={busy} onClick={onConfirm}>
          {action}
        </Button>
        <Button onClick={onCancel}>{useSay()('Cancel', '取消')}</Button>
      </div>
    </div>
  )
}

/** Starts a journal in a workspace. */
export function StartButton({ workspace, primary }: { workspace?: string; primary?: boolean }): ReactNode {
  const say = useSay()
  const { run, busy, error } = useAction()
  return (
    <>
      <Button
        variant={primary ? 'primary' : undefined}
        idle={busy}
        onClick={() => run('init', { enabled: true }, workspace ? { workspace } : undefined)}
      >
        {say('Start a journal', '启用日志')}
      </Button>
      <Failure>{error}</Failure>
    </>
  )
}

/** A number of entries, in words. */
export const entriesName = (amount: number, say: Say): string => say(count(amount, 'entry', 'entries'), `${amount} 条`)

/** As its maker writes it. */
export const agentName = (agent: string): string =>
  ({ dsh: 'DSH', 'claude-code': 'Claude Code', codex: 'Codex' })[agent] ?? agent

/** A pin's mode, in words. */
export const modeName = (mode: PinMode, say: Say): string =>
  mode === 'start-only' ? say('at start', '会话开始时') : say('each prompt', '每轮')

/** Whether a workspace keeps a journal, in words. */
export const consentName = (consent: string | undefined, say: Say): string =>
  ({
    enabled: say('On', '已启用'),
    automatic: say('Starts with the first entry', '写第一条时创建'),
    undecided: say('Not started', '未启用'),
    declined: say('Declined', '已拒绝'),
  })[consent ?? ''] ?? say('Unavailable', '不可用')

/** A number of tokens, in words. */
export const tokensName = (tokens: number, say: Say): string =>
  say(`≈ ${tokens.toLocaleString('en')} tokens`, `约 ${tokens.toLocaleString('en')} token`)
