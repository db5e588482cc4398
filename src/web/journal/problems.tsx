import type { ReactNode } from 'react'
import { count } from '../../shared/words.ts'
import { useAction, useLive, useSay } from '../hooks.ts'
import { Empty, Failure, Loading } from '../parts.tsx'

export function Problems(): ReactNode {
  const say = useSay()
  const { data, error } = useLive('journal', 'check', { fix: false })
  const { run, busy, error: failure } = useAction()
  if (!data) return error ? <Failure>{error}</Failure> : <Loading />
  const { problems, total, fixable } = data
  if (total === 0)
    return (
      <Empty title={say('No problems', '没有问题')}>
        <p>
          {say(
            'Every day file reads cleanly, and every link leads somewhere.',
            '所有日志文件都能正常读取，所有链接都有效。',
          )}
        </p>
      </Empty>
    )
  return (
    <>
      <div className="db-line db-setting">
        <output>
          {say(count(total, 'problem'), `${total} 个问题`)}
          {total > problems.length && say(`; the first ${problems.length} are shown`, `，显示前 ${problems.length} 个`)}
        </output>
        {fixable > 0 && (
          <button type="button" className="db-button" disabled={busy} onClick={() => run('check', { fix: true })}>
            {say(`Repair ${fixable}, changing no word`, `修复 ${fixable} 个（不改动文字）`)}
          </button>
        )}
      </div>
      <Failure>{failure}</Failure>
      <ul>
        {problems.map(({ file, line, level, message }) => (
          <li key={`${file}:${line} ${message}`} className="db-setting">
            <span className="db-id">{`${file}:${line}`}</span>
            <span className={`db-tag ${level === 'error' ? 'db-error' : ''}`}>
              {level === 'error' ? say('error', '错误') : say('warning', '警告')}
            </span>
            <p>{message}</p>
          </li>
        ))}
      </ul>
    </>
  )
}
