import { useState, type ReactNode } from 'react'
import type { NoteKind } from '../../shared/note.ts'
import { oneLine } from '../../shared/text.ts'
import { count, words, type Words } from '../../shared/words.ts'
import { useLanguage, useLive, useSay } from '../hooks.ts'
import { Empty, MoreButton, tokensName, Waiting } from '../parts.tsx'

const KINDS: Record<NoteKind, Words> = {
  clock: words('Clock', '时钟'),
  pin: words('Skill', '技能'),
  consent: words('Question', '询问'),
  rules: words('Rules', '规则'),
  briefing: words('Briefing', '简报'),
  hint: words('Hint', '提示'),
  nudge: words('Reminder', '提醒'),
  alert: words('Warning', '警告'),
  quiet: words('Quiet', '静默'),
}
const SHOWN_AT_ONCE = 100

/** What Daybook told the model in this session, newest first. */
export function Notes(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const live = useLive('notes', 'notes', {})
  const notes = live.data
  const eachPrompt =
    useLive('session', 'session', {}).data?.pins.filter(pin => pin.mode === 'each-prompt' && !pin.missing) ?? []
  const [shown, setShown] = useState(SHOWN_AT_ONCE)
  if (!notes) return <Waiting on={live} />
  const inSystemPrompt = eachPrompt.map(pin => `${pin.name} (${tokensName(pin.tokens, say)})`).join(', ')
  const clock = new Intl.DateTimeFormat(language, {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  })
  return (
    <>
      {notes.length === 0 ? (
        <Empty title={say('Nothing yet', '还没有内容')}>
          <p>
            {say(
              'Each note that Daybook adds to this session will be listed here.',
              'Daybook 加入本会话的每条附注都会列在这里。',
            )}
          </p>
        </Empty>
      ) : (
        <output className="db-heading">
          {say(`${count(notes.length, 'note')}, `, `${notes.length} 条附注，`) +
            tokensName(
              notes.reduce((sum, note) => sum + note.tokens, 0),
              say,
            )}
        </output>
      )}
      {inSystemPrompt && (
        <p className="db-dim db-small">
          {say(`In the system prompt: ${inSystemPrompt}`, `系统提示词中：${inSystemPrompt}`)}
        </p>
      )}
      {notes
        .slice(-shown)
        .toReversed()
        .map(({ seq, kind, text, time, tokens }) => (
          <details key={seq} className="db-note">
            <summary>
              <span className="db-strong">{KINDS[kind]?.[language] ?? kind}</span>
              <span className="db-dim db-one-line db-grow">
                {oneLine(
                  text
                    .slice(0, 400)
                    .replace(/<skill_content name="(.*)">[^]*/, '$1')
                    .replace(/<\/?[\w-]+>|[\w ]+, not instructions\./g, ''),
                )}
              </span>
              <span className="db-dim db-small">{`${clock.format(time)} · ${tokensName(tokens, say)}`}</span>
            </summary>
            <pre>{text}</pre>
          </details>
        ))}
      {notes.length > shown && <MoreButton onClick={() => setShown(shown + SHOWN_AT_ONCE)} />}
    </>
  )
}
