import { useState, type ReactNode } from 'react'
import { useAction, useSay } from '../hooks.ts'
import { Button, Failure } from '../parts.tsx'

/** Offers to take over from the predecessors. Its report stays after they have gone. */
export function SwitchOver({ plugins }: { plugins: string[] }): ReactNode {
  const say = useSay()
  const { run, busy, error } = useAction()
  const [report, setReport] = useState<{ text: string; applied: boolean }>()
  if (plugins.length === 0 && !report) return null
  async function migrate(apply: boolean): Promise<void> {
    const result = await run('migrate', { apply }, {})
    if (result) setReport({ text: result.data, applied: apply })
  }
  return (
    <div className="db-notice">
      {!report?.applied && (
        <p>
          {say(
            `Still installed: ${plugins.join(', ')}. Daybook can take over their settings.`,
            `仍装有 ${plugins.join('、')}。Daybook 可以接管它们的设置。`,
          )}
        </p>
      )}
      {report && <pre role="status">{report.text}</pre>}
      {!report?.applied && (
        <Button variant={report && 'primary'} idle={busy} onClick={() => migrate(!!report)}>
          {report ? say('Switch now', '立即切换') : say('See what would change', '查看将要作的改动')}
        </Button>
      )}
      <Failure>{error}</Failure>
    </div>
  )
}
