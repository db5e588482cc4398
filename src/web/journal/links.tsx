import type { ReactNode } from 'react'
import type { Link } from '../../journal/types.ts'
import { useLive, useSay } from '../hooks.ts'
import { Failure } from '../parts.tsx'
import { EntryRow } from './entry-row.tsx'

function Cited({
  link: { target, title, missing, candidates },
  onOpen,
}: {
  link: Link
  onOpen(target: string): void
}): ReactNode {
  const say = useSay()
  return (
    <button type="button" className="db-entry" onClick={() => onOpen(target)}>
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

/** What an entry, a day or a file cites, and what cites it. */
export function Links({ target, onOpen }: { target: string; onOpen(target: string): void }): ReactNode {
  const say = useSay()
  const { data, error } = useLive('journal', 'links', { target })
  if (!data) return <Failure>{error}</Failure>
  const { outgoing, incoming, citers, candidates, missing } = data
  const others = missing
    ? []
    : candidates.map((path): Link => ({ target: path, missing: false, kind: 'file', from: target }))
  const lists: [string, Link[]][] = [
    [say('It may mean', '可能指'), others],
    [say('Cites', '引用'), outgoing],
  ]
  return (
    <>
      {lists.map(
        ([heading, links]) =>
          links.length > 0 && (
            <section key={heading} aria-label={heading}>
              <h3 className="db-heading">{heading}</h3>
              {links.map(link => (
                <Cited key={link.from + link.target} link={link} onOpen={onOpen} />
              ))}
            </section>
          ),
      )}
      {citers > 0 && (
        <section aria-label={say('Cited by', '被引用')}>
          <h3 className="db-heading">{say(`Cited by ${citers}`, `被 ${citers} 条引用`)}</h3>
          {incoming.map(citer => (
            <EntryRow key={citer.id} hit={citer} brief onOpen={onOpen} />
          ))}
        </section>
      )}
    </>
  )
}
