// Notes as the host's messages, and back.
import { randomUUID } from 'node:crypto'
import type { ContentBlock, Message, MessageSource, UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session, SessionHeader } from '@deepseek-ai/dsh-session'
import { framedSkillName, isPinText } from '../../pins/text.ts'
import type { Note, NoteKind } from '../../shared/note.ts'
import { senderOf } from './sender.ts'
import { pluginSource } from './releases.ts'

/** Our name in the host. */
export const PLUGIN = 'daybook'

/** The text of a message's blocks. */
export const textOf = (content: readonly ContentBlock[]): string =>
  content
    .map(block => (block.type === 'text' ? block.text : block.type === 'tool-result' ? textOf(block.content) : ''))
    .join('\n')

/** What the agent is asked in `message`, if it is from the user or, for a subagent, from the agent that started it. */
export function promptIn({ source, content }: Message, { origin, parentSession }: SessionHeader): string | undefined {
  const { kind, senderSessionId } = source as { kind: string; senderSessionId?: string }
  if (kind === 'user') return textOf(content)
  // Later hosts relay a task behind a block that names its sender.
  const isTask = kind === 'agent-message' && origin === 'subagent' && senderSessionId === parentSession
  return isTask ? textOf(content.slice(1)) : undefined
}

/** The time zone of the browser that sent `message`. */
export const zoneOf = ({ source }: Message): string | undefined =>
  (source as { clientTimeZone?: string }).clientTimeZone

/** A note as a message. It has only keys that the host knows, so that the session still opens after an upgrade or without Daybook. */
export function toMessage({ kind, key, text }: Note, session: Session): UserMessage {
  const skill = kind === 'pin' && framedSkillName(text)
  const source: MessageSource = skill
    ? { kind: 'skill-invocation', name: skill, form: 'instructions' }
    : pluginSource(session, PLUGIN, { form: 'snapshot', sections: [{ name: `${kind} ${key}`.trim(), text }] })
  return { id: randomUUID() as UserMessage['id'], role: 'user', content: [{ type: 'text', text }], source }
}

/** The note that `message` carries, if it is one of ours. */
export function noteIn(message: Message): Note | undefined {
  const { source } = message
  if (source.kind === 'skill-invocation') {
    const text = textOf(message.content)
    return isPinText(source.name, text) ? { kind: 'pin', key: source.name, text } : undefined
  }
  const section = senderOf(message) === PLUGIN && 'sections' in source ? source.sections[0] : undefined
  if (!section) return undefined
  const [kind, ...key] = section.name.split(' ')
  // 0.1.0 logged a nudge as a reminder.
  return { kind: kind === 'reminder' ? 'nudge' : (kind as NoteKind), key: key.join(' '), text: section.text }
}
