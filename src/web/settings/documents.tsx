import { useState, type FormEvent, type ReactNode } from 'react'
import { count } from '../../shared/words.ts'
import { useAction, useLive, useSay } from '../hooks.ts'
import { Button, Failure, Waiting } from '../parts.tsx'

/** The folders and files of notes that are searched with a workspace's journal. */
export function Documents(): ReactNode {
  const say = useSay()
  const live = useLive('settings', 'documents', {})
  const { run, busy, error } = useAction()
  const [typed, setTyped] = useState('')
  const { named = [], suggested = [], skipped = [], inJournal = 0, journal = true } = live.data ?? {}
  const files = (amount: number): string => say(count(amount, 'file'), `${amount} 个文件`)
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (await run('addDocuments', { path: typed })) setTyped('')
  }
  const line = (
    path: string,
    remark: string,
    method: 'addDocuments' | 'removeDocuments',
    action: string,
  ): ReactNode => (
    <li key={path} className="db-line db-aside">
      <span>
        <code>{path}</code> <span className="db-dim db-small">{remark}</span>
      </span>
      <Button
        variant="link"
        className="db-small"
        idle={busy}
        aria-label={`${action} ${path}`}
        onClick={() => run(method, { path })}
      >
        {action}
      </Button>
    </li>
  )
  const label = say('Documents', '文档')
  return (
    <section className="db-setting" aria-label={label}>
      {label}
      <p className="db-dim db-small">
        {say(
          'Markdown that you already have. It is searched, and never changed or synced.',
          '你已有的 Markdown。只搜索，不修改也不同步。',
        )}
        {inJournal > 0 &&
          say(` So are ${files(inJournal)} in the journal's folder.`, `日志文件夹中的 ${files(inJournal)}也会被搜索。`)}
        {!journal && say(' That begins once this workspace has a journal.', '此工作区启用日志后才会开始。')}
      </p>
      <Waiting on={live} />
      <ul>
        {named.map(one => line(one.path, files(one.files), 'removeDocuments', say('Remove', '移除')))}
        {suggested.map(path => line(path, say('not searched yet', '尚未搜索'), 'addDocuments', say('Add', '添加')))}
      </ul>
      <form className="db-line db-aside" onSubmit={submit}>
        <input
          required
          className="db-grow"
          aria-label={say('A folder or a Markdown file', '文件夹或 Markdown 文件')}
          placeholder={say('A folder or a Markdown file', '文件夹或 Markdown 文件')}
          value={typed}
          onChange={event => setTyped(event.target.value)}
        />
        <Button type="submit" idle={busy}>
          {say('Add', '添加')}
        </Button>
      </form>
      <Failure>{error ?? skipped.slice(0, 5).join('\n')}</Failure>
    </section>
  )
}
