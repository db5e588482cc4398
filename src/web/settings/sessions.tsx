import type { ReactNode } from 'react'
import { showCoverage } from '../../journal/display.ts'
import { words } from '../../shared/words.ts'
import { useAction, useLanguage, useLive, useRepeatedWhile, useSay } from '../hooks.ts'
import { agentName, Button, Failure } from '../parts.tsx'

const REASONS = {
  quiet: words('made quiet', '已设为静默'),
  wish: words('you said', '你说过'),
  forgotten: words('left out by you, or wrote a forgotten entry', '由你排除，或写过已遗忘的条目'),
}

/** How many of a workspace's past sessions are searched, and which are left out. */
export function Sessions(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const live = useLive('settings', 'sessions', {})
  const { run, busy, error } = useAction()
  useRepeatedWhile(live, !!live.data?.coverage.unread)
  if (live.data?.coverage.state !== 'on') return <Failure>{live.error}</Failure>
  const { coverage, leftOut } = live.data
  const amount = showCoverage(coverage)[language]
  return (
    <div className="db-setting db-small">
      <p className="db-dim">
        {say(`Searched: ${amount}.`, `已搜索 ${amount}。`)}
        {leftOut.length > 0 && say(' Left out:', '已排除：')}
      </p>
      <ul>
        {leftOut.map(({ session, agent, start, reason, sentences }) => (
          <li key={session} className="db-line db-aside">
            <span title={session}>
              {[
                agentName(agent),
                start && new Date(start).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
              ]
                .filter(Boolean)
                .join(' · ')}
              <span className="db-dim">{` · ${REASONS[reason][language]} ${sentences.map(said => `“${said}”`).join(' ')}`}</span>
            </span>
            <Button variant="link" idle={busy} onClick={() => run('takeBack', { session })}>
              {say('Search it again', '恢复搜索')}
            </Button>
          </li>
        ))}
      </ul>
      <Failure>{error ?? coverage.skipped.slice(0, 5).join('\n')}</Failure>
    </div>
  )
}
