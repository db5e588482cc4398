import { useContext, useEffect, useState, type ReactNode } from 'react'
import type { Held } from '../../hosts/dsh/browser/handles.ts'
import { SurroundingsContext, useAction, useLive, useSay } from '../hooks.ts'
import { Button, Empty, Failure, Waiting } from '../parts.tsx'
import { ForgetPrompt } from './forget.tsx'
import { Links } from './links.tsx'
import { Markdown } from './markdown.tsx'
import { discardDraftsOf, draftNameFor, useNavigation, type Saved } from './navigation.ts'
import { EntryRow, journalOfId, Marks, ownId } from './rows.tsx'

/** A text as Markdown, with its source one click away. A bare id in it is one of `journal`. */
export function StoredText({ text, journal }: { text: string; journal?: string }): ReactNode {
  const say = useSay()
  const { open } = useNavigation()
  const [asSource, setAsSource] = useState(false)
  const onOpen = (id: string): void =>
    open({ kind: 'entry', handle: journal && !journalOfId(id) ? `${journal}:${id}` : id })
  return (
    text && (
      <div className="db-stored">
        <Button variant="link" className="db-small" aria-pressed={asSource} onClick={() => setAsSource(!asSource)}>
          {asSource ? say('Formatted', '排版') : say('Source', '原文')}
        </Button>
        {asSource ? <pre>{text}</pre> : <Markdown text={text} onOpen={onOpen} />}
      </div>
    )
  )
}

/** Opens the editor on a correction of `entry`, which is whole. */
function CorrectButton({ entry, label }: { entry: Held; label: string }): ReactNode {
  const { edit } = useNavigation()
  const { handle, title, body, keep = false } = entry
  return (
    <Button data-row="correct" onClick={() => edit(draftNameFor([entry]), { title, body, keep, replaces: [handle] })}>
      {label}
    </Button>
  )
}

/** Other entries, under a sentence about them. */
function Related({ ids, lead, correctable }: { ids: string[]; lead: string; correctable?: boolean }): ReactNode {
  const say = useSay()
  const found = useLive('journal', 'entries', { handles: ids }).data ?? []
  const entries = found.flatMap(one => (one && !one.entry.forgotten ? one.entry : []))
  return (
    entries.length > 0 && (
      <div className="db-notice">
        <p>{lead}</p>
        {entries.map(entry => (
          <EntryRow key={entry.handle} hit={entry} brief />
        ))}
        {correctable && (
          <CorrectButton entry={entries[0]!} label={say('Correct the current version', '更正当前版本')} />
        )}
      </div>
    )
  )
}

function Actions({ entry, canOpenSession }: { entry: Held; canOpenSession: boolean }): ReactNode {
  const say = useSay()
  const { openSession, target } = useContext(SurroundingsContext)
  const { back } = useNavigation()
  const { run, busy, error } = useAction()
  const [asking, setAsking] = useState(false)
  const { handle, keep = false, number, replacedBy, session, forgotten } = entry
  function afterPrompt(report?: string): void {
    setAsking(false)
    if (!report) return
    discardDraftsOf(entry)
    back({ kind: 'entry', handle, saved: { text: report } })
  }
  return (
    <>
      <div className="db-toolbar" hidden={forgotten}>
        {!replacedBy && <CorrectButton entry={entry} label={say('Correct', '更正')} />}
        {number !== null && !replacedBy && (
          <Button idle={busy} onClick={() => run('keep', { handles: [handle], keep: !keep })}>
            {keep ? say('Let go', '取消保留') : say('Keep', '保留')}
          </Button>
        )}
        {canOpenSession && session !== target.session && (
          <Button onClick={() => openSession(session!)}>{say('Open its session', '打开写下它的会话')}</Button>
        )}
        <Button aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {say('Forget…', '遗忘…')}
        </Button>
      </div>
      {asking && <ForgetPrompt handle={handle} onEnd={afterPrompt} />}
      <Failure>{error}</Failure>
    </>
  )
}

interface Props {
  handle: string
  saved?: Saved
  /** Given the handle of an entry that was opened by its id alone. */
  onHandle(handle: string): void
}

/** One entry whole, with its links and buttons. */
export function EntryView({ handle, saved, onHandle }: Props): ReactNode {
  const say = useSay()
  const { session } = useContext(SurroundingsContext).target
  const live = useLive('journal', 'entries', { handles: [handle] })
  const found = live.data?.[0]
  const held = found?.entry.handle
  useEffect(() => void (held && !handle.includes('~') && onHandle(held)), [held, handle, onHandle])
  if (!live.data) return <Waiting on={live} />
  if (!found)
    return (
      <Empty title={say('This entry is not in the journal', '此条目不在日志中')}>
        <p>
          {say(
            'If it has vanished from its file, Problems offers to restore it.',
            '如果它是从文件中消失的，可在“问题”中恢复。',
          )}
        </p>
      </Empty>
    )
  const { entry, problems, canOpenSession } = found
  const journal = journalOfId(entry.id)
  const facts = [
    entry.id,
    entry.time,
    `${entry.file}:${entry.line}`,
    entry.session && entry.session === session && say('this session', '本会话'),
  ]
  return (
    <>
      {saved && (
        <p className="db-notice" role="status">
          {saved.text}
        </p>
      )}
      {saved?.similar && (
        <Related
          ids={[saved.similar]}
          lead={say('This still holds too. Correct it if it is outdated:', '下面这条仍然有效；若已过时，请更正它：')}
        />
      )}
      <article>
        <h2>{entry.forgotten ? say('Forgotten', '已遗忘') : entry.title}</h2>
        <p className="db-dim db-small">
          {facts.filter(Boolean).join(' · ')}
          <Marks
            entry={{
              ...entry,
              keep: entry.keep && !entry.replacedBy,
              replacedBy: undefined,
              disputedBy: undefined,
              goneFiles: undefined,
            }}
          />
        </p>
        <Failure>{live.error ?? problems.map(({ file, message }) => `${file}: ${message}`).join('\n')}</Failure>
        {entry.replacedBy && (
          <Related
            ids={[entry.replacedBy]}
            lead={say('This no longer holds. It was replaced by:', '此条已不再有效，取代它的是：')}
            correctable
          />
        )}
        {!!entry.disputedBy?.length && (
          <Related
            ids={entry.disputedBy}
            lead={say(
              'Another correction of the same entry disagrees. Correcting either settles it:',
              '同一条目的另一条更正与此有分歧。再更正任意一条即可解决：',
            )}
          />
        )}
        {!entry.forgotten && <StoredText text={entry.body} journal={journal} />}
        {entry.preface && <p className="db-dim db-verbatim db-aside">{entry.preface}</p>}
        <Actions entry={entry} canOpenSession={canOpenSession} />
        <Links target={ownId(entry)} journal={journal} />
      </article>
    </>
  )
}
