import { useState, type ReactNode } from 'react'
import { showRestore } from '../../journal/display.ts'
import type { VanishedEntry } from '../../journal/types.ts'
import { count, words, type Words } from '../../shared/words.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Button, Confirm, Empty, Failure, MoreButton, Waiting } from '../parts.tsx'
import { ForgetWarning } from './forget.tsx'
import { EntryRow } from './rows.tsx'

const PAGE = 200
const FATES: Record<VanishedEntry['fate'], Words> = {
  gone: words('gone from its file', '已从文件中消失'),
  cut: words('cut short', '内容被截断'),
  renumbered: words('no longer under its number', '编号已被改动'),
  returned: words('forgotten, but back in its file', '已遗忘，却又出现在文件中'),
}

function Vanished({ entries, onDone }: { entries: VanishedEntry[]; onDone(report: string): void }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, busy, error } = useAction()
  const [asking, setAsking] = useState<string>()
  const lost = entries.flatMap(({ id, fate }) => (fate === 'returned' ? [] : id))
  async function restore(ids: string[]): Promise<void> {
    const result = await run('restore', { ids })
    if (result) onDone(showRestore(result.data)[language])
  }
  return (
    <section>
      <div className="db-line db-project">
        <h3>{say('Entries that met with an accident', '出了意外的条目')}</h3>
        {lost.length > 1 && (
          <Button variant="primary" idle={busy} onClick={() => restore(lost)}>
            {say(`Restore all ${lost.length}`, `全部恢复（${lost.length}）`)}
          </Button>
        )}
      </div>
      <Failure>{error}</Failure>
      <ul>
        {entries.map(({ id, title, file, fate }) => (
          <li key={id} className="db-setting">
            <div className="db-line db-wrap">
              <div>
                <span className="db-title">{title}</span>
                <p className="db-id">{[id, file, FATES[fate][language]].filter(Boolean).join(' · ')}</p>
              </div>
              <Button idle={busy} onClick={() => restore([id])}>
                {fate === 'returned' ? say('Let it stay', '留下') : say('Restore', '恢复')}
              </Button>
              {(fate === 'gone' || fate === 'returned') && (
                <Button onClick={() => setAsking(id)}>{say('Forget…', '遗忘…')}</Button>
              )}
            </div>
            {asking === id && (
              <Confirm
                action={say('Forget for good', '永久遗忘')}
                busy={busy}
                onConfirm={async () =>
                  (await run('forgetVanished', { id })) && onDone(say(`Forgot ${id}.`, `已遗忘 ${id}。`))
                }
                onCancel={() => setAsking(undefined)}
              >
                <ForgetWarning />
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}

/** Vanished entries, disputes between corrections, and what is wrong in the day files. */
export function Problems(): ReactNode {
  const say = useSay()
  const [limit, setLimit] = useState(PAGE)
  const live = useLive('journal', 'problems', { limit })
  const { run, busy, error } = useAction()
  const [report, setReport] = useState<string>()
  if (!live.data) return <Waiting on={live} />
  const { vanished, disputes, problems, total, fixable, hasPossibleSecrets } = live.data
  async function repair(): Promise<void> {
    const files = (await run('repair', {}))?.data
    if (!files) return
    const names = files.join(say(', ', '、'))
    setReport(
      names
        ? say(`Repaired the layout of ${names}.`, `已修复 ${names} 的格式。`)
        : say('Nothing was changed.', '未作任何改动。'),
    )
  }
  return (
    <>
      {report && (
        <p className="db-notice" role="status">
          {report}
        </p>
      )}
      {total + vanished.length + disputes.length === 0 && (
        <Empty title={say('No problems', '没有问题')}>
          <p>
            {say(
              'Every day file reads cleanly, and every link leads somewhere.',
              '所有日志文件都能正常读取，所有链接都有效。',
            )}
          </p>
        </Empty>
      )}
      {vanished.length > 0 && <Vanished entries={vanished} onDone={setReport} />}
      {disputes.map(versions => (
        <section key={versions[0]?.handle}>
          <h3 className="db-project">{say('Corrections that disagree', '有分歧的更正')}</h3>
          <p className="db-dim db-small">
            {say(
              'Open the right one and correct it. That replaces them all.',
              '打开正确的一条并更正它，即可取代全部。',
            )}
          </p>
          {versions.map(entry => (
            <EntryRow key={entry.handle} hit={{ ...entry, disputedBy: undefined }} />
          ))}
        </section>
      ))}
      {total > 0 && (
        <div className="db-toolbar db-project">
          <h3 className="db-grow">{say(`${count(total, 'problem')} in the files`, `文件中有 ${total} 个问题`)}</h3>
          {hasPossibleSecrets && (
            <Button idle={busy} onClick={() => run('keepPossibleSecrets', {})}>
              {say('The possible secrets are none', '疑似的都不是密钥')}
            </Button>
          )}
          {fixable > 0 && (
            <Button idle={busy} onClick={repair}>
              {say(`Repair ${fixable}, changing no word`, `修复 ${fixable} 个（不改动文字）`)}
            </Button>
          )}
        </div>
      )}
      <Failure>{error}</Failure>
      <ul>
        {problems.map(({ file, line, level, message, fixable: isFixable }) => (
          <li key={`${file}:${line} ${message}`} className="db-setting">
            <span className="db-id">{`${file}:${line}`}</span>
            <span className={`db-tag ${level === 'error' ? 'db-error' : ''}`}>
              {level === 'error' ? say('error', '错误') : say('warning', '警告')}
            </span>
            {isFixable && <span className="db-tag">{say('Repair mends this', '可修复')}</span>}
            <p>{message}</p>
          </li>
        ))}
      </ul>
      {total > problems.length && <MoreButton onClick={() => setLimit(limit + PAGE)} />}
    </>
  )
}
