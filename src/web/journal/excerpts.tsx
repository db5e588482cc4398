// Parts of documents and of past sessions: in a list, and one in its context.
import { useContext, useEffect, useState, type ReactNode } from 'react'
import { showCoverage } from '../../journal/display.ts'
import type { Coverage } from '../../journal/types.ts'
import { clip } from '../../shared/text.ts'
import { SurroundingsContext, useAction, useLanguage, useLive, useRepeatedWhile, useSay } from '../hooks.ts'
import { Button, Confirm, Failure, MoreButton, Waiting } from '../parts.tsx'
import { useStored } from '../stored.ts'
import { StoredText } from './entry.tsx'
import { useNavigation } from './navigation.ts'
import { ExcerptRow, excerptTitle, originName } from './rows.tsx'
import type { Filter } from './timeline.tsx'

const PAGE = 5
const PAUSE_MS = 200
/** Each turn of a session gets a paragraph. */
const TURN_START = /\n+(?=#\d+ \d)/g

/** What of a source is searched, or how to have it searched. */
function CoverageLine({ coverage }: { coverage: Coverage }): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { run, error } = useAction()
  const { kind, state, skipped } = coverage
  const amount = showCoverage(coverage)[language]
  const unsearched =
    kind === 'session'
      ? say('Past sessions are not searched. ', '未搜索过往会话。')
      : say(
          'No documents are searched. Add them under Settings → Daybook.',
          '未搜索任何文档。可在“设置 → Daybook”中添加。',
        )
  return (
    <>
      <p className="db-dim db-small">
        {state === 'on' ? say(`Searched: ${amount}.`, `已搜索 ${amount}。`) : unsearched}
        {kind === 'session' && state === 'unset' && (
          <Button variant="link" onClick={() => run('searchSessions', {})}>
            {say('Search them in this workspace', '在此工作区搜索它们')}
          </Button>
        )}
      </p>
      <Failure>{error ?? skipped.slice(0, 3).join('\n')}</Failure>
    </>
  )
}

/** The documents and sessions that match the filter. */
export function Excerpts({ filter, sources }: { filter: Filter; sources: ('documents' | 'sessions')[] }): ReactNode {
  const say = useSay()
  const asked = JSON.stringify(filter)
  const [opened, setOpened] = useStored('excerpts', { asked, limit: PAGE })
  const limit = opened.asked === asked ? opened.limit : PAGE
  // Entries come with each keystroke, and excerpts wait for a pause, so that they do not hold those up.
  const [settled, setSettled] = useState(asked)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(asked), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [asked])
  const live = useLive('journal', 'query', { ...filter, in: sources, limit }, settled !== asked)
  const { excerpts = [], coverage = [] } = live.data ?? {}
  useRepeatedWhile(
    live,
    coverage.some(({ unread }) => unread > 0),
  )
  const isFull = coverage.some(({ kind }) => excerpts.filter(excerpt => excerpt.kind === kind).length >= limit)
  const label = say('Excerpts', '摘录')
  if (live.data?.mode === 'entry' && excerpts.length === 0) return null
  return (
    <section className="db-excerpts" aria-label={label} aria-busy={live.loading}>
      <Waiting on={live} />
      {coverage.length > 0 && (
        <h3 className="db-heading">
          {excerpts.length > 0
            ? say('Excerpts, which may be outdated or only talk', '摘录：可能已过时，或只是讨论')
            : say('No excerpts', '没有摘录')}
        </h3>
      )}
      {excerpts.map(excerpt => (
        <ExcerptRow key={excerpt.id} excerpt={excerpt} />
      ))}
      {isFull && <MoreButton onClick={() => setOpened({ asked, limit: limit + 4 * PAGE })} />}
      {coverage.map(one => (
        <CoverageLine key={one.kind} coverage={one} />
      ))}
    </section>
  )
}

/** An excerpt in its context. */
export function ExcerptView({ id }: { id: string }): ReactNode {
  const say = useSay()
  const { openSession } = useContext(SurroundingsContext)
  const { edit, back } = useNavigation()
  const { run, busy, error } = useAction()
  const [asking, setAsking] = useState(false)
  const live = useLive('journal', 'excerpt', { id })
  if (!live.data) return <Waiting on={live} />
  const { excerpt, canOpenSession } = live.data
  const { text, date, time, file, line, session } = excerpt
  const title = excerptTitle(excerpt)
  const body = (): string => `${getSelection()?.toString().trim() || text}${file ? `\n\n\`${file}\`` : ''}`
  return (
    <article>
      <h2>{title}</h2>
      <p className="db-dim db-small">
        {[originName(excerpt, say), date, time, file && `${file}:${line ?? 1}`].filter(Boolean).join(' · ')}
      </p>
      <StoredText text={session ? text.replace(TURN_START, '\n\n') : text} />
      <div className="db-toolbar">
        <Button
          data-row="edit"
          onClick={() => edit(id, { title: clip(title, 100), body: body(), date: session ? (date ?? '') : '' })}
        >
          {say('Make an entry', '记为条目')}
        </Button>
        {canOpenSession && <Button onClick={() => openSession(session!)}>{say('Open the session', '打开会话')}</Button>}
        {session && (
          <Button aria-expanded={asking} onClick={() => setAsking(!asking)}>
            {say('Leave out of search…', '不再搜索此会话…')}
          </Button>
        )}
      </div>
      {session && !canOpenSession && <p className="db-dim db-small">{say(`Session ${session}`, `会话 ${session}`)}</p>}
      {asking && (
        <Confirm
          action={say('Leave it out', '不再搜索')}
          busy={busy}
          onConfirm={async () => (await run('leaveOut', { session: session! })) && back()}
          onCancel={() => setAsking(false)}
        >
          <p>
            {say(
              "No search will find this session, and what Daybook kept of it is deleted. The session itself stays, and the workspace's settings can take it back.",
              '今后的搜索不会再找到此会话，Daybook 为它保存的内容也会删除。会话本身保留，可在工作区的设置中恢复搜索。',
            )}
          </p>
        </Confirm>
      )}
      <Failure>{error}</Failure>
    </article>
  )
}
