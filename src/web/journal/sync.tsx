import { useState, type FormEvent, type ReactNode } from 'react'
import { showSync, showUnsynced, type SyncResult } from '../../journal/sync/report.ts'
import type { JournalStatus } from '../../journal/types.ts'
import { count } from '../../shared/words.ts'
import { useAction, useLanguage, useSay } from '../hooks.ts'
import { Failure } from '../parts.tsx'

/** The journal's size and distance from its remote, with the means to sync. */
export function SyncBar({ status }: { status: JournalStatus }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, busy, error } = useAction()
  const [typed, setTyped] = useState<string>()
  const [last, setLast] = useState<SyncResult>()
  const exists = status.standing === 'enabled'
  async function sync(event?: FormEvent): Promise<void> {
    event?.preventDefault()
    const result = await run('sync', { remote: typed })
    setLast(result?.data)
    if (result) setTyped(undefined)
  }
  const facts = [
    say(count(status.entries, 'entry', 'entries'), `共 ${status.entries} 条`),
    showUnsynced(status)[language],
  ]
    .filter(Boolean)
    .join(' · ')
  const action = !exists
    ? say('Get a journal from another machine…', '从另一台机器获取日志…')
    : status.remote
      ? say('Sync', '同步')
      : say('Set up sync…', '设置同步…')
  return (
    <div className="db-sync db-small">
      <p className="db-dim">
        {exists && <span title={status.dir}>{facts}</span>}
        {(!exists || status.unsynced !== undefined) && typed === undefined && (
          <button
            type="button"
            className="db-link"
            title={status.remote}
            disabled={busy}
            onClick={() => (status.remote ? sync() : setTyped(''))}
          >
            {busy ? say('Syncing…', '同步中…') : action}
          </button>
        )}
        {error && status.remote && typed === undefined && (
          <button type="button" className="db-link" onClick={() => setTyped(status.remote)}>
            {say('Change the remote…', '更换远程仓库…')}
          </button>
        )}
      </p>
      {typed !== undefined && (
        <form className="db-toolbar" onSubmit={sync}>
          <input
            required
            className="db-grow"
            aria-label={say('Git remote', 'git 远程仓库')}
            placeholder={say('URL of a private git repository', '私有 git 仓库的地址')}
            value={typed}
            onChange={event => setTyped(event.target.value)}
          />
          <button type="submit" className="db-button db-primary" disabled={busy}>
            {say('Sync', '同步')}
          </button>
          <button type="button" className="db-button" onClick={() => setTyped(undefined)}>
            {say('Cancel', '取消')}
          </button>
        </form>
      )}
      {last && <output className="db-dim">{showSync(last)[language]}</output>}
      {/* A refusal names the command that goes on, which is typed with a slash here. */}
      <Failure>{error?.replaceAll('daybook sync ', '/daybook sync ')}</Failure>
    </div>
  )
}
