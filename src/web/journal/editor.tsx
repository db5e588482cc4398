import { useState, type FormEvent, type ReactNode } from 'react'
import { showWrite } from '../../journal/display.ts'
import type { Entry } from '../../journal/types.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Button, Failure } from '../parts.tsx'
import { useDraft, useNavigation, useScope, type Draft } from './navigation.ts'
import { EntryRow } from './rows.tsx'

/** Shows the version that has replaced an entry since its correction was begun. */
function ReplacedMeanwhile({
  old,
  onFollow,
}: {
  old: Entry
  onFollow(handle: string, keep: boolean): void
}): ReactNode {
  const say = useSay()
  const current = useLive('journal', 'entries', { handles: [old.replacedBy!] }).data?.[0]?.entry
  return (
    current && (
      <div className="db-notice" role="alert">
        <p>{say(`${old.id} has been replaced meanwhile by this:`, `${old.id} 在此期间已被下面这条取代：`)}</p>
        <EntryRow hit={current} />
        <Button onClick={() => onFollow(current.handle, !!current.keep)}>
          {say('Correct that one instead', '改为更正这一条')}
        </Button>
      </div>
    )
  )
}

/** Writes the draft of this name, which begins as `start`. */
export function Editor({ name, start }: { name: string; start: Draft }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { back } = useNavigation()
  const [scope] = useScope()
  const { run, busy, error } = useAction()
  const [draft, setDraft] = useDraft(name, start)
  const [question, setQuestion] = useState<string>()
  const found = useLive('journal', 'entries', { handles: draft.replaces }).data ?? []
  const old = found.map(one => (one?.entry.forgotten ? undefined : one?.entry))
  const ids = old.flatMap(entry => entry?.id ?? []).join(say(', ', '、'))
  const change = (part: Partial<Draft>): void => {
    setDraft({ ...draft, ...part })
    // The answer was for the text as it stood.
    setQuestion(undefined)
  }
  function close(...instead: Parameters<typeof back>): void {
    back(...instead)
    setDraft(undefined)
  }
  async function save(secrets?: 'mask' | 'keep'): Promise<void> {
    const answer = (await run('write', { ...draft, secrets }))?.data
    if (!answer) return
    if ('question' in answer) return setQuestion(answer.question)
    const text = showWrite({ ...answer, replaced: [], similar: undefined })[language]
    close({ kind: 'entry', handle: answer.entry.handle, saved: { text, similar: answer.similar?.id } })
  }
  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!busy) void save()
  }
  const heading = [
    scope === 'personal'
      ? say('New personal entry', '新的个人条目')
      : say('New entry in this project', '此项目的新条目'),
    say(`Correct ${ids}`, `更正 ${ids}`),
    say(`Merge ${ids}`, `合并 ${ids}`),
  ][Math.min(draft.replaces.length, 2)]
  return (
    <form className="db-editor" onSubmit={submit}>
      <h2>{heading}</h2>
      {ids && (
        <p className="db-dim">
          {say('What it replaces stays, marked as replaced.', '被取代的条目会保留，并标为已取代。')}
        </p>
      )}
      {!busy &&
        old.map(
          (entry, at) =>
            entry?.replacedBy && (
              <ReplacedMeanwhile
                key={entry.handle}
                old={entry}
                onFollow={(handle, keep) =>
                  change({ replaces: draft.replaces.with(at, handle), keep: draft.keep || keep })
                }
              />
            ),
        )}
      {old.includes(undefined) && (
        <div className="db-notice" role="alert">
          <p>{say('An entry that this corrects is no longer in the journal.', '要更正的条目已不在日志中。')}</p>
          <Button onClick={() => change({ replaces: draft.replaces.filter((_, at) => old[at]) })}>
            {say('Go on without it', '不再取代它，继续')}
          </Button>
        </div>
      )}
      <label>
        {say('Title', '标题')}
        <input required data-first value={draft.title} onChange={event => change({ title: event.target.value })} />
      </label>
      <label>
        {say('Text, in Markdown', '正文（Markdown）')}
        <textarea rows={8} value={draft.body} onChange={event => change({ body: event.target.value })} />
      </label>
      <div className="db-line db-wrap">
        <label className="db-check">
          <input type="checkbox" checked={draft.keep} onChange={event => change({ keep: event.target.checked })} />
          {say('Keep: tell every session', '保留：告诉每个会话')}
        </label>
        <label className="db-check">
          {say('Day, if not today', '日期（默认今天）')}
          <input
            type="date"
            max="2999-12-31"
            value={draft.date}
            onChange={event => change({ date: event.target.value })}
          />
        </label>
      </div>
      <Failure>{error}</Failure>
      {question && (
        <div className="db-notice" role="alert">
          <p>{question}</p>
          <div className="db-toolbar">
            <Button idle={busy} onClick={() => save('mask')}>
              {say('Mask it and save', '遮盖并保存')}
            </Button>
            <Button idle={busy} onClick={() => save('keep')}>
              {say('No secret: save as written', '不是密钥，原样保存')}
            </Button>
          </div>
        </div>
      )}
      <div className="db-toolbar">
        <Button type="submit" variant="primary" idle={busy}>
          {say('Save', '保存')}
        </Button>
        <Button onClick={() => close()}>{say('Discard', '放弃')}</Button>
      </div>
    </form>
  )
}
