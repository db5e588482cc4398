import { useState, type ReactNode } from 'react'
import type { Entry } from '../../journal/types.ts'
import { useAction, useLive, useSay } from '../hooks.ts'
import { Failure, Loading } from '../parts.tsx'
import { Marks } from './entry-row.tsx'
import { ForgetPrompt } from './forget.tsx'
import { Links } from './links.tsx'
import { Markdown } from './markdown.tsx'

function Actions({ entry, onCorrect }: { entry: Entry; onCorrect(entry: Entry): void }): ReactNode {
  const say = useSay()
  const { run, busy, error } = useAction()
  const [asking, setAsking] = useState(false)
  const { id, keep = false, number, replacedBy } = entry
  return (
    <>
      <div className="db-toolbar">
        <button type="button" className="db-button" onClick={() => onCorrect(entry)}>
          {say('Correct', '更正')}
        </button>
        {number !== null && !replacedBy && (
          <button type="button" className="db-button" disabled={busy} onClick={() => run('keep', { id, keep: !keep })}>
            {keep ? say('Let go', '取消保留') : say('Keep', '保留')}
          </button>
        )}
        <button type="button" className="db-button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {say('Forget…', '遗忘…')}
        </button>
      </div>
      {asking && <ForgetPrompt id={id} onCancel={() => setAsking(false)} />}
      <Failure>{error}</Failure>
    </>
  )
}

export function EntryView({
  id,
  onOpen,
  onCorrect,
}: {
  id: string
  onOpen(target: string): void
  onCorrect(entry: Entry): void
}): ReactNode {
  const say = useSay()
  const { data, error } = useLive('journal', 'entry', { id })
  if (!data) return error ? <Failure>{error}</Failure> : <Loading />
  const { entry, problems } = data
  return (
    <article>
      <h2>{entry.forgotten ? say('Forgotten', '已遗忘') : entry.title}</h2>
      <p className="db-dim db-small">
        {[entry.id, entry.time, `${entry.file}:${entry.line}`].filter(Boolean).join(' · ')}
        <Marks entry={{ ...entry, replacedBy: undefined }} />
      </p>
      {problems.map(({ file, message }) => (
        <Failure key={file}>{`${file}: ${message}`}</Failure>
      ))}
      {entry.replacedBy && (
        <p className="db-notice">
          {say('This no longer holds. It was replaced by ', '此条已不再有效，取代它的是 ')}
          <button type="button" className="db-link" onClick={() => onOpen(entry.replacedBy!)}>
            {entry.replacedBy}
          </button>
        </p>
      )}
      {!entry.forgotten && (
        <>
          <Markdown text={entry.body} onOpen={onOpen} />
          {entry.preface && <p className="db-dim db-verbatim db-aside">{entry.preface}</p>}
          <Actions entry={entry} onCorrect={onCorrect} />
        </>
      )}
      <Links target={id} onOpen={onOpen} />
    </article>
  )
}
