// The chat's cards for two tools. A call that failed, ran in a program or predates the cards' data shows its text.
import { useContext, useEffect, useState, type ReactNode } from 'react'
import type { Card as CardData } from '../../hosts/dsh/browser/cards.ts'
import { showWrite } from '../../journal/display.ts'
import type { QueryResult } from '../../journal/types.ts'
import { count } from '../../shared/words.ts'
import { SurroundingsContext, useLanguage, useSay, type Say } from '../hooks.ts'
import { Markdown } from '../journal/markdown.tsx'
import { EntryText, ExcerptText } from '../journal/rows.tsx'
import { entriesName, Failure } from '../parts.tsx'

/** What the host gives a tool call's card. */
export interface CardProps {
  block?: {
    argsRaw?: string
    call?: { argsRaw?: string } | null
    content?: { text?: string }[]
    isError?: boolean
    meta?: CardData | null
  }
}

/** The named arguments of a call, and its answer once there is one. */
function readCall({ block }: CardProps, names: string[]): { values: string[]; answer?: string } {
  let args: Record<string, unknown> = {}
  try {
    args = JSON.parse(block?.call?.argsRaw ?? block?.argsRaw ?? '{}') ?? {}
  } catch {
    // The arguments are still arriving.
  }
  return {
    values: names.map(name => (typeof args[name] === 'string' ? args[name] : '')),
    answer: block?.content?.map(part => part.text ?? '').join(''),
  }
}

/** `texts` as the host masks them, and nothing until it has. */
function useMasked(texts: string[] | undefined): string[] {
  const { channel } = useContext(SurroundingsContext)
  const [masked, setMasked] = useState<string[]>([])
  const asked = JSON.stringify(texts)
  useEffect(() => {
    if (asked) channel.call('masked', {}, { texts: JSON.parse(asked) }).then(setMasked, () => {})
  }, [channel, asked])
  return masked
}

interface FrameProps {
  label: string
  subject?: string
  result?: string
  failed?: boolean
  children: ReactNode
}

const Frame = ({ label, subject, result, failed, children }: FrameProps): ReactNode => (
  <details className="db db-card">
    <summary data-failed={failed || undefined}>
      <span>{label}</span>
      <span className="db-subject">{subject}</span>
      <span className="db-dim">{result}</span>
    </summary>
    <div className="db-card-body">{children}</div>
  </details>
)

const Answer = ({ text, failed }: { text?: string; failed?: boolean }): ReactNode =>
  failed ? <Failure>{text}</Failure> : text && <pre>{text}</pre>

/** The chat's card for `annals_write`. */
export function WriteCard(props: CardProps): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { values, answer } = readCall(props, ['title', 'body'])
  const [written, failed] = [props.block?.meta?.write, props.block?.isError]
  const [title, body = ''] = useMasked(answer === undefined || written ? undefined : values)
  if (written)
    return (
      <Frame
        label={written.duplicate ? say('Already recorded', '此前已记录') : say('Recorded', '已记录')}
        subject={written.entry.title}
        result={written.entry.id + (written.entry.keep ? say(', kept', '，保留') : '')}
      >
        <Markdown text={written.entry.body} />
        <p className="db-dim db-small">{showWrite(written)[language]}</p>
      </Frame>
    )
  const label = failed
    ? say('Not recorded', '未能记录')
    : answer
      ? say('Journal entry', '日志条目')
      : say('Recording', '正在记录')
  return (
    <Frame label={label} subject={title} failed={failed}>
      <Markdown text={body} />
      <Answer text={answer} failed={failed} />
    </Frame>
  )
}

function amountName({ hits, total, excerpts, problems }: QueryResult, say: Say): string {
  return [
    hits.length < total
      ? say(`${hits.length} of ${total}`, `${total} 条中的 ${hits.length} 条`)
      : entriesName(total, say),
    excerpts.length > 0 && say(count(excerpts.length, 'excerpt'), `${excerpts.length} 段摘录`),
    problems.length > 0 && say('not fully read', '未能完整读取'),
  ]
    .filter(Boolean)
    .join(' · ')
}

function Found({
  result: { hits, excerpts, total, offset, mode, problems, coverage },
}: {
  result: QueryResult
}): ReactNode {
  const say = useSay()
  const unread = [
    ...problems.map(({ file, message }) => `${file}: ${message}`),
    ...coverage.flatMap(({ skipped }) => skipped),
  ]
  return (
    <>
      {hits.map(hit => (
        <div key={hit.id} className="db-card-hit">
          <EntryText hit={hit} brief={mode !== 'search'} />
          {mode === 'entry' && <Markdown text={hit.body} />}
        </div>
      ))}
      {excerpts.map(excerpt => (
        <div key={excerpt.id} className="db-card-hit">
          <ExcerptText excerpt={mode === 'entry' ? { ...excerpt, text: '' } : excerpt} />
          {mode === 'entry' && <Markdown text={excerpt.text} />}
        </div>
      ))}
      {hits.length + excerpts.length === 0 && (
        <p className="db-dim">
          {total > 0
            ? say(
                `There are only ${total}, and ${offset} were skipped.`,
                `一共只有 ${total} 条，而跳过了 ${offset} 条。`,
              )
            : say('Nothing was found.', '没有找到。')}
        </p>
      )}
      <Failure>{unread.join('\n')}</Failure>
    </>
  )
}

/** The chat's card for `annals_query`. */
export function QueryCard(props: CardProps): ReactNode {
  const say = useSay()
  const { values, answer } = readCall(props, ['query', 'scope', 'by', 'since', 'until'])
  const [result, failed] = [props.block?.meta?.query, props.block?.isError]
  const days = values.slice(3).filter(Boolean).join(' – ')
  const subject = [...values.slice(0, 3), days].filter(Boolean).join(' · ') || say('latest entries', '最近的条目')
  return (
    <Frame
      label={say('Journal search', '查找日志')}
      subject={subject}
      result={result && amountName(result, say)}
      failed={failed}
    >
      {result ? <Found result={result} /> : <Answer text={answer} failed={failed} />}
    </Frame>
  )
}
