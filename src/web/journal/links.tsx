import type { ReactNode } from 'react'
import type { Link } from '../../journal/types.ts'
import { useLive, useSay } from '../hooks.ts'
import { Empty, Failure, MoreButton } from '../parts.tsx'
import { useStored } from '../stored.ts'
import { useNavigation } from './navigation.ts'
import { EntryRow } from './rows.tsx'

const PAGE = 200

function Cited({
  link: { target, kind, title, missing, candidates },
  journal,
}: {
  link: Link
  journal?: string
}): ReactNode {
  const say = useSay()
  const { open } = useNavigation()
  const handle = journal ? `${journal}:${target}` : target
  return (
    <button
      type="button"
      className="db-entry"
      data-row={`cited ${target}`}
      onClick={() => open(kind === 'entry' ? { kind, handle } : { kind: 'target', target, journal })}
    >
      <span className="db-line">
        <span>
          {title ? <span className="db-title">{title}</span> : <code>{target}</code>}
          {missing && <span className="db-tag db-warn">{say('gone', '已不存在')}</span>}
          {candidates && (
            <span className="db-tag">
              {say(`may mean ${candidates.length} files`, `可能指 ${candidates.length} 个文件`)}
            </span>
          )}
        </span>
        {title && <span className="db-id">{target}</span>}
      </span>
    </button>
  )
}

const Group = ({ heading, children }: { heading: string; children: ReactNode }): ReactNode => (
  <section aria-label={heading}>
    <h3 className="db-heading">{heading}</h3>
    {children}
  </section>
)

/** What an entry, a day or a file cites, and what cites it. With `alone`, nothing else is on the page. */
export function Links({ target, journal, alone }: { target: string; journal?: string; alone?: boolean }): ReactNode {
  const say = useSay()
  const [limit, setLimit] = useStored(`citers ${target}`, PAGE)
  const { data, error } = useLive('journal', 'links', { target, journal, limit })
  if (!data) return <Failure>{error}</Failure>
  const { outgoing, incoming, ambiguous, candidates, missing } = data
  const meant = (missing ? [] : candidates).map((path): Link => ({
    target: path,
    missing: false,
    kind: 'file',
    from: target,
  }))
  const cited = [
    [say('It may mean', '可能指'), meant],
    [say('Cites', '引用'), outgoing],
  ] as const
  const citing = [
    [say(`Cited by ${incoming.total}`, `被 ${incoming.total} 条引用`), incoming],
    [
      say(
        `Perhaps cited by ${ambiguous.total}, under a name that several files have`,
        `可能被 ${ambiguous.total} 条引用（有多个同名文件）`,
      ),
      ambiguous,
    ],
  ] as const
  if (alone && meant.length + incoming.total + ambiguous.total === 0)
    return <Empty title={say('No entry cites this file', '没有条目引用此文件')} />
  return (
    <>
      {cited.map(
        ([heading, links]) =>
          links.length > 0 && (
            <Group key={heading} heading={heading}>
              {links.map(link => (
                <Cited key={link.from + link.target} link={link} journal={journal} />
              ))}
            </Group>
          ),
      )}
      {citing.map(
        ([heading, { total, shown }]) =>
          total > 0 && (
            <Group key={heading} heading={heading}>
              {shown.map(citer => (
                <EntryRow key={citer.handle} hit={citer} brief />
              ))}
              {total > shown.length && <MoreButton onClick={() => setLimit(limit + PAGE)} />}
            </Group>
          ),
      )}
    </>
  )
}
