import { useContext, useState, type FormEvent, type ReactNode } from 'react'
import type { Entry, WriteResult } from '../../journal/types.ts'
import { Page, useAction, useSay } from '../hooks.ts'
import { Failure } from '../parts.tsx'

interface Draft {
  title: string
  body: string
  keep: boolean
}

/** The host unmounts a tab that is left, and what was typed must still be there afterwards. */
const drafts = new Map<string, Draft>()

export function Editor({ replaces, onDone }: { replaces?: Entry; onDone(saved?: WriteResult): void }): ReactNode {
  const say = useSay()
  const key = `${useContext(Page).target.session} ${replaces?.id}`
  const { run, busy, error } = useAction()
  const [draft, setDraft] = useState(
    drafts.get(key) ?? { title: replaces?.title ?? '', body: replaces?.body ?? '', keep: !!replaces?.keep },
  )
  const [question, setQuestion] = useState<string>()
  const change = (part: Partial<Draft>): void => {
    setDraft(drafts.set(key, { ...draft, ...part }).get(key)!)
    // The answer was for the text as it stood.
    setQuestion(undefined)
  }
  const finish = (saved?: WriteResult): void => {
    drafts.delete(key)
    onDone(saved)
  }
  async function save(secrets?: 'mask' | 'keep'): Promise<void> {
    const answer = (await run('write', { ...draft, replaces: replaces?.id, secrets }))?.data
    if (answer && 'question' in answer) setQuestion(answer.question)
    else if (answer) finish(answer)
  }
  function submit(event: FormEvent): void {
    event.preventDefault()
    void save()
  }
  return (
    <form className="db-editor" onSubmit={submit}>
      <h2>{replaces ? say(`Correct ${replaces.id}`, `更正 ${replaces.id}`) : say('New entry', '新条目')}</h2>
      {replaces && (
        <p className="db-dim">
          {say('The old entry stays, marked as replaced by this one.', '原条目会保留，并标为已被此条取代。')}
        </p>
      )}
      <label>
        {say('Title', '标题')}
        <input required value={draft.title} onChange={event => change({ title: event.target.value })} />
      </label>
      <label>
        {say('Text, in Markdown', '正文（Markdown）')}
        <textarea rows={8} value={draft.body} onChange={event => change({ body: event.target.value })} />
      </label>
      <label className="db-check">
        <input type="checkbox" checked={draft.keep} onChange={event => change({ keep: event.target.checked })} />
        {say('Keep: tell every session', '保留：告诉每个会话')}
      </label>
      <Failure>{error}</Failure>
      {question && (
        <div className="db-notice" role="alert">
          <p>{question}</p>
          <div className="db-toolbar">
            <button type="button" className="db-button" disabled={busy} onClick={() => save('mask')}>
              {say('Mask it and save', '遮盖并保存')}
            </button>
            <button type="button" className="db-button" disabled={busy} onClick={() => save('keep')}>
              {say('No secret: save as written', '不是密钥，原样保存')}
            </button>
          </div>
        </div>
      )}
      <div className="db-toolbar">
        <button type="submit" className="db-button db-primary" disabled={busy}>
          {say('Save', '保存')}
        </button>
        <button type="button" className="db-button" onClick={() => finish()}>
          {say('Discard', '放弃')}
        </button>
      </div>
    </form>
  )
}
