// What the model can still see. Each message is read once, until a compaction changes what came before.
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { HostReading } from '../../clock/readings.ts'
import { findDateLine } from '../../clock/styles.ts'
import { idsIn } from '../../journal/format/names.ts'
import { SeenSkills } from '../../pins/due.ts'
import type { NoteKind } from '../../shared/note.ts'
import { senderOf } from './sender.ts'
import { noteIn, textOf } from './messages.ts'

export const HOST_CLOCK = 'time-context'

const HOST_READING = /(\d{4}-\d\d-\d\d)T[\d:.]+([+-]\d\d:\d\d|Z)\[(.+?)\]/
const SPEAKERS = new Set(['user', 'model', 'tool'])

export class Visible {
  /** The latest key of each kind of note. A clock note without a key leaves the one before in force. */
  readonly notes = new Map<NoteKind, string>()
  readonly skills = new SeenSkills()
  readonly ids = new Set<string>()
  dateLine?: string
  hostReading?: HostReading
  #read = 0
  #lastId?: string
  #generation?: number

  /** This view brought up to date, or a new one. `entering` is the step's batch, which the session does not hold yet. */
  updated(session: Session, entering: Message[]): Visible {
    const held = session.deriveMessages()
    const at = (index: number): Message | undefined => held[index] ?? entering[index - held.length]
    const generation = session.surface.replaceGeneration
    const view = generation === this.#generation && at(this.#read - 1)?.id === this.#lastId ? this : new Visible()
    for (let message; (message = at(view.#read)); view.#read++) view.#see(message)
    view.#generation = generation
    return view
  }

  #see(message: Message): void {
    this.#lastId = message.id
    const sender = senderOf(message)
    // The system prompt, which later hosts keep among the messages.
    if (message.role === 'system') return
    const text = textOf(message.content)
    if (text.includes('#')) for (const id of idsIn(text)) this.ids.add(id)
    const note = noteIn(message)
    if (note && (note.key || note.kind !== 'clock')) this.notes.set(note.kind, note.key)
    if (note?.kind === 'pin') this.skills.seeNote(note)
    else if (sender === 'tool' || sender === 'skill-invocation') this.skills.seeText(text)
    else if (sender === HOST_CLOCK) {
      const [, date, offset, zone] = HOST_READING.exec(text) ?? []
      this.hostReading = date ? { date, offset: offset === 'Z' ? '+00:00' : offset!, zone: zone! } : undefined
    } else if (!SPEAKERS.has(sender)) this.dateLine = findDateLine(text) ?? this.dateLine
  }
}
