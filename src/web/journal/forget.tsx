import { useState, type ReactNode } from 'react'
import { showForget, showVersions, UNREACHED } from '../../journal/display.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Confirm, Failure } from '../parts.tsx'

/** What forgetting does, and what it cannot. */
export function ForgetWarning(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  return (
    <p>
      {say(
        'This takes the text out of the day file, the indexes, the unpushed history and the backup, for good. ',
        '这会从日志文件、索引、未推送的历史和备份中永久删除这段文字。',
      ) + UNREACHED[language]}
    </p>
  )
}

/** Asks before an entry is forgotten, and offers its other versions that hold the same text. */
export function ForgetPrompt({ handle, onEnd }: { handle: string; onEnd(report?: string): void }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, busy, error } = useAction()
  const others = useLive('journal', 'previewForget', { handle })
  const [versions, setVersions] = useState(false)
  async function forget(): Promise<void> {
    const result = await run('forget', { handle, versions })
    if (result) onEnd(showForget({ ...result.data, versions: [] }, language))
  }
  return (
    <Confirm action={say('Forget for good', '永久遗忘')} busy={busy} onConfirm={forget} onCancel={() => onEnd()}>
      <ForgetWarning />
      {!!others.data?.length && (
        <label className="db-check">
          <input type="checkbox" checked={versions} onChange={event => setVersions(event.target.checked)} />
          {`${showVersions(others.data)[language]} ${say('Forget that too.', '一并遗忘。')}`}
        </label>
      )}
      <Failure>{error ?? others.error}</Failure>
    </Confirm>
  )
}
