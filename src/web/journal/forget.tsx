import { useState, type ReactNode } from 'react'
import { showVersions, UNREACHED } from '../../journal/display.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Failure } from '../parts.tsx'

/** Asks before an entry is forgotten, and offers its other versions that hold the same text. */
export function ForgetPrompt({ id, onCancel }: { id: string; onCancel(): void }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, busy, error } = useAction()
  const preview = useLive('journal', 'previewForget', { id })
  const [versions, setVersions] = useState(false)
  return (
    <div className="db-notice" role="alert">
      <p>
        {say(
          'This takes the text out of the day file, the indexes, the unpushed history and the backup, for good. ',
          '这会从日志文件、索引、未推送的历史和备份中永久删除这段文字。',
        ) + UNREACHED[language]}
      </p>
      {!!preview.data?.versions.length && (
        <label className="db-check">
          <input type="checkbox" checked={versions} onChange={event => setVersions(event.target.checked)} />
          {`${showVersions(preview.data.versions)[language]} ${say('Forget that too.', '一并遗忘。')}`}
        </label>
      )}
      <div className="db-toolbar">
        <button
          type="button"
          className="db-button db-danger"
          disabled={busy || !preview.data}
          onClick={() => run('forget', { id, versions })}
        >
          {say('Forget for good', '永久遗忘')}
        </button>
        <button type="button" className="db-button" onClick={onCancel}>
          {say('Cancel', '取消')}
        </button>
      </div>
      <Failure>{error ?? preview.error}</Failure>
    </div>
  )
}
