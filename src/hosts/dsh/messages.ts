// Notes as the host's messages, and back.
import { randomUUID } from 'node:crypto'
import type { ContentBlock, Message, MessageSource, UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { framedSkillName, isPinText } from '../../pins/text.ts'
import type { Note, NoteKind } from '../../shared/note.ts'
import { senderOf } from './sender.ts'
import { pluginSource } from './releases.ts'

export const PLUGIN = 'daybook'

export const textOf = (content: readonly ContentBlock[]): string =>
  content
    .map(block => (block.type === 'text' ? block.text : block.type === 'tool-result' ? textOf(block.content) : ''))
    .join('\n')

export const isHuman = (message: Message): boolean => message.source.kind === 'user'

/** Only keys that the host knows, so that the session still opens after an upgrade or without Daybook. */
export function toMessage({ kind, key, text }: Note, session: Session): UserMessage {
  const skill = kind === 'pin' && framedSkillName(text)
  const source: MessageSource = skill
    ? { kind: 'skill-invocation', name: skill, form: 'instructions' }
    : pluginSource(session, PLUGIN, { form: 'snapshot', sections: [{ name: `${kind} ${key}`.trim(), text }] })
  return { id: randomUUID() as UserMessage['id'], role: 'user', content: [{ type: 'text', text }], source }
}

export function noteIn(message: Message): Note | undefined {
  const { source } = message
  if (source.kind === 'skill-invocation') {
    const text = textOf(message.content)
    return isPinText(source.name, text) ? { kind: 'pin', key: source.name, text } : undefined
  }
  const section = senderOf(message) === PLUGIN && 'sections' in source ? source.sections[0] : undefined
  if (!section) return undefined
  const [kind, ...key] = section.name.split(' ')
  return { kind: kind as NoteKind, key: key.join(' '), text: section.text }
}
