// The chat's cards for two tools. The host gives a card only the call and the text that the model got.
import type { ReactNode } from 'react'
import { useSay } from '../hooks.ts'
import { Markdown } from '../journal/markdown.tsx'
import { Failure } from '../parts.tsx'

export interface CardProps {
  block?: { argsRaw?: string; call?: { argsRaw?: string } | null; content?: { text?: string }[]; isError?: boolean }
}

const ENTRY_LINE = /^(\d{4}-\d\d-\d\d#\w+) (.*)\n?((?: {2}.*\n?|\n)*)/gm

function readCard({ block }: CardProps): { argument(name: string): string; text?: string; failure?: string } {
  let args: Record<string, unknown> = {}
  try {
    args = JSON.parse(block?.call?.argsRaw ?? block?.argsRaw ?? '{}') ?? {}
  } catch {
    // The arguments are still arriving.
  }
  const text = block?.content?.map(part => part.text ?? '').join('')
  return {
    argument: name => (typeof args[name] === 'string' ? args[name] : ''),
    ...(block?.isError ? { failure: text } : { text }),
  }
}

const Card = ({
  label,
  subject,
  result,
  failure,
  children,
}: Record<'label' | 'subject', string> & { result?: string; failure?: string; children: ReactNode }): ReactNode => (
  <details className="db db-card">
    <summary data-failed={!!failure || undefined}>
      <span>{label}</span>
      <span className="db-subject">{subject}</span>
      <span className="db-dim">{result}</span>
    </summary>
    <div className="db-card-body">
      <Failure>{failure}</Failure>
      {children}
    </div>
  </details>
)

export function WriteCard(props: CardProps): ReactNode {
  const say = useSay()
  const { argument, text, failure } = readCard(props)
  const label = failure
    ? say('Not recorded', '未能记录')
    : text
      ? say('Recorded', '已记录')
      : say('Recording', '正在记录')
  // The call still holds what the journal has masked.
  const masked = text?.endsWith(' masked.')
  return (
    <Card
      label={label}
      subject={masked ? say('An entry with masked secrets', '一条已遮盖密钥的条目') : argument('title')}
      result={text && /\S+#\w+/.exec(text)?.[0]}
      failure={failure}
    >
      {!masked && <Markdown text={argument('body')} />}
      {text && argument('replaces') && (
        <p className="db-dim">{say(`Replaces ${argument('replaces')}`, `取代 ${argument('replaces')}`)}</p>
      )}
    </Card>
  )
}

export function QueryCard(props: CardProps): ReactNode {
  const say = useSay()
  const { argument, text, failure } = readCard(props)
  const hits = [...(text ?? '').matchAll(ENTRY_LINE)]
  const days = [argument('since'), argument('until')].filter(Boolean).join(' – ')
  const subject = [argument('query'), days].filter(Boolean).join(' · ') || say('latest entries', '最近的条目')
  return (
    <Card
      label={say('Journal search', '查找日志')}
      subject={subject}
      result={text && say(`${hits.length} shown`, `${hits.length} 条`)}
      failure={failure}
    >
      {hits.map(([, id, title, passage]) => (
        <div key={id} className="db-card-hit">
          <span className="db-id">{id}</span>{' '}
          {title!.replace(
            / \((?:(?:\d\d:){2}\d\d, )?(?:today|yesterday|\d+ \w+ ago), [^,]+:\d+(?:, (.+))?\)$/,
            (_, marks) => (marks ? ` (${marks})` : ''),
          )}
          <p className="db-dim db-excerpt">{passage}</p>
        </div>
      ))}
      {text && hits.length === 0 && <p className="db-dim">{say('Nothing was found.', '没有找到。')}</p>}
    </Card>
  )
}
