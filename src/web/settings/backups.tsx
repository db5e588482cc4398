import { useState, type ReactNode } from 'react'
import { showRestore } from '../../journal/display.ts'
import type { BackupSummary } from '../../journal/types.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Button, Confirm, entriesName, Failure } from '../parts.tsx'

function Backup({
  backup: { name, root, entries, at, journalGone },
  workspace,
}: {
  backup: BackupSummary
  workspace: string
}): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, busy, error } = useAction()
  const [asking, setAsking] = useState(false)
  const [report, setReport] = useState<string>()
  async function restore(): Promise<void> {
    const result = await run('restore', { from: name })
    setReport(result && showRestore(result.data)[language])
  }
  const when = new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <li className="db-setting">
      <div className="db-line db-wrap">
        <div>
          {root} {journalGone && <span className="db-tag db-warn">{say('the journal is gone', '日志已丢失')}</span>}
          <p className="db-dim db-small">{`${entriesName(entries, say)} · ${when}`}</p>
        </div>
        {workspace && journalGone && (
          <Button idle={busy} onClick={restore}>
            {say('Restore in this workspace', '恢复到此工作区')}
          </Button>
        )}
        <Button aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {say('Discard…', '删除…')}
        </Button>
      </div>
      {asking && (
        <Confirm
          action={say('Discard the backup', '删除备份')}
          busy={busy}
          onConfirm={() => run('discardBackup', { name })}
          onCancel={() => setAsking(false)}
        >
          <p>
            {journalGone
              ? say('Its journal is gone, so this may be the last copy.', '它的日志已丢失，这可能是最后一份副本。')
              : say(
                  'The journal stays, and makes a new backup with its next change.',
                  '日志本身保留，下次改动时会重新备份。',
                )}
          </p>
        </Confirm>
      )}
      {report && <output className="db-dim db-small">{report}</output>}
      <Failure>{error}</Failure>
    </li>
  )
}

/** All backups on this machine. With a `workspace`, that of a journal which is gone can be restored there. */
export function Backups({ workspace }: { workspace: string }): ReactNode {
  const say = useSay()
  const { data: backups = [], error } = useLive('settings', 'backups', {})
  const label = say('Backups', '备份')
  return (
    <>
      {backups.length > 0 && <h3>{label}</h3>}
      {!workspace && backups.some(({ journalGone }) => journalGone) && (
        <p className="db-dim db-small">
          {say('To restore one, choose a workspace at the top.', '要恢复备份，请先在顶部选择工作区。')}
        </p>
      )}
      <Failure>{error}</Failure>
      <ul aria-label={label}>
        {backups.map(backup => (
          <Backup key={backup.name} backup={backup} workspace={workspace} />
        ))}
      </ul>
    </>
  )
}
