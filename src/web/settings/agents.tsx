import { useState, type ReactNode } from 'react'
import type { AgentStatus } from '../../hosts/agents/setup/health.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Button, Failure, Waiting } from '../parts.tsx'

/** A change to an agent's own files is shown before it is made. */
function Agent({ agent, label, found, connected, folders, problems }: AgentStatus): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, busy, error } = useAction()
  const [report, setReport] = useState<{ text: string; remove: boolean; preview: boolean }>()
  async function change(remove: boolean, preview: boolean): Promise<void> {
    const result = await run('connect', { agent, remove, preview })
    setReport(result && { text: result.data, remove, preview })
  }
  const state = connected
    ? say('connected', '已连接')
    : found
      ? say('not connected', '未连接')
      : say('not found on this machine', '本机未发现')
  return (
    <li className="db-setting" aria-label={label}>
      <div className="db-line db-wrap">
        <div>
          {label} <span className="db-tag">{state}</span>
          <p className="db-dim db-small">{folders.join(', ')}</p>
        </div>
        {problems.some(({ level }) => level === 'error') && (
          <Button idle={busy} onClick={() => change(false, true)}>
            {say('Repair…', '修复…')}
          </Button>
        )}
        <Button idle={busy} onClick={() => change(connected, true)}>
          {connected ? say('Disconnect…', '断开…') : say('Connect…', '连接…')}
        </Button>
      </div>
      <Failure>
        {error ?? problems.map(({ message, fix }) => `${message[language]}\n→ ${fix[language]}`).join('\n')}
      </Failure>
      {report && (
        <div className="db-notice">
          <pre role="status" className={report.preview ? 'db-changes' : undefined}>
            {report.text}
          </pre>
          <div className="db-toolbar">
            {report.preview && (
              <Button variant="primary" idle={busy} onClick={() => change(report.remove, false)}>
                {say('Make these changes', '执行这些更改')}
              </Button>
            )}
            <Button onClick={() => setReport(undefined)}>
              {report.preview ? say('Cancel', '取消') : say('Close', '关闭')}
            </Button>
          </div>
        </div>
      )}
    </li>
  )
}

/** Connects and disconnects Claude Code and Codex. */
export function Agents(): ReactNode {
  const say = useSay()
  const live = useLive('settings', 'agents', {})
  return (
    <>
      <h3>{say('Other agents', '其他智能体')}</h3>
      <p className="db-dim db-small">
        {say(
          'A connected agent shares the journals, and its past sessions are searched too.',
          '已连接的智能体共用这些日志，它的过往会话也会被搜索。',
        )}
      </p>
      <Waiting on={live} />
      <ul>
        {live.data?.map(status => (
          <Agent key={status.agent} {...status} />
        ))}
      </ul>
    </>
  )
}
