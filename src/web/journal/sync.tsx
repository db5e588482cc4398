import { useState, type FormEvent, type ReactNode } from 'react'
import type { SyncState } from '../../hosts/dsh/browser/sync.ts'
import { showUnsynced } from '../../journal/sync/report.ts'
import type { Result } from '../channel.ts'
import { useFocusHandover } from '../focus.ts'
import { useAction, useLanguage, useNow, useSay } from '../hooks.ts'
import { Button, entriesName, Failure } from '../parts.tsx'

/** Whether a sync has started and not ended. */
export const isSyncing = (sync: SyncState | undefined): sync is SyncState => !!sync && !sync.report && !sync.failure

/** Shows that a sync is running. */
export function SyncProgress({ startedAt }: SyncState): ReactNode {
  const seconds = Math.max(0, Math.floor((useNow() - startedAt) / 1000))
  return <span className="db-progress">{useSay()(`Syncing… ${seconds} s`, `同步中… ${seconds} 秒`)}</span>
}

interface RemoteProps {
  start: string
  busy: boolean
  onSync(remote: string): void
  onCancel(): void
}

const focusOnce = (input: HTMLInputElement | null): void => input?.focus()

/** What is typed may hold a password, so it is not stored. */
function RemoteForm({ start, busy, onSync, onCancel }: RemoteProps): ReactNode {
  const say = useSay()
  const [typed, setTyped] = useState(start)
  function submit(event: FormEvent): void {
    event.preventDefault()
    onSync(typed)
  }
  return (
    <form className="db-toolbar" ref={useFocusHandover<HTMLFormElement>()} onSubmit={submit}>
      <input
        required
        ref={focusOnce}
        className="db-grow"
        aria-label={say('Git remote', 'git 远程仓库')}
        placeholder={say('URL of a private git repository', '私有 git 仓库的地址')}
        value={typed}
        onChange={event => setTyped(event.target.value)}
      />
      <Button type="submit" variant="primary" idle={busy}>
        {say('Sync', '同步')}
      </Button>
      <Button onClick={onCancel}>{say('Cancel', '取消')}</Button>
    </form>
  )
}

/** The journal's size and distance from its remote, with the means to sync. */
export function SyncBar({ overview }: { overview: Result<'overview'> }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, error } = useAction()
  const [choosing, setChoosing] = useState(false)
  const { consent, entries, dir, remote, unsynced, sync } = overview
  const exists = consent === 'enabled'
  const running = isSyncing(sync)
  const success = sync?.report && sync.startedAt
  const [lastSuccess, setLastSuccess] = useState(success)
  if (success && success !== lastSuccess) {
    setLastSuccess(success)
    setChoosing(false)
  }
  const action = !exists
    ? say('Get a journal from another machine…', '从另一台机器获取日志…')
    : remote
      ? say('Sync', '同步')
      : say('Set up sync…', '设置同步…')
  const offered = (!exists || unsynced !== undefined) && !choosing
  return (
    <div className="db-sync db-small">
      <p className="db-dim">
        {exists && (
          <span title={dir}>
            {[entriesName(entries, say), showUnsynced(overview)[language]].filter(Boolean).join(' · ')}
          </span>
        )}
        {offered && (
          <Button
            variant="link"
            title={remote}
            idle={running}
            onClick={() => (remote ? run('sync', {}) : setChoosing(true))}
          >
            {action}
          </Button>
        )}
        {offered && remote && (
          <Button variant="link" idle={running} onClick={() => setChoosing(true)}>
            {say('Change the remote…', '更换远程仓库…')}
          </Button>
        )}
        {running && <SyncProgress {...sync} />}
      </p>
      {choosing && (
        <RemoteForm
          start={remote ?? ''}
          busy={running}
          onSync={url => run('sync', { remote: url })}
          onCancel={() => setChoosing(false)}
        />
      )}
      {/* After a later change, what the report says may no longer hold. */}
      {sync?.report && !unsynced && <output className="db-dim">{sync.report}</output>}
      {sync?.failure && (
        <div className="db-failure" role="alert">
          <p>{sync.failure}</p>
          <div className="db-toolbar">
            {sync.answer && (
              <Button variant="danger" onClick={() => run('sync', { answer: sync.answer })}>
                {sync.answer === 'merge'
                  ? say('Merge them', '仍然合并')
                  : say('They hold no secret: sync', '不是密钥，继续同步')}
              </Button>
            )}
            <Button onClick={() => run('dismissSync', {})}>{say('Dismiss', '知道了')}</Button>
          </div>
        </div>
      )}
      <Failure>{error}</Failure>
    </div>
  )
}
