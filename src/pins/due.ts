// Decides which pinned skills a step must carry, by comparing them with the copies that the model can still see.
import type { Note } from '../shared/note.ts'
import { framedSkillName, holdsSkill, isPinText, pinText, type Skill } from './text.ts'

/** The latest visible copy of a skill. */
export interface SkillCopy {
  readonly name: string
  readonly text: string
  /** What the model was last told of this copy. */
  readonly status: 'loaded' | 'pinned' | 'unpinned' | 'moved'
}

type Copies = readonly SkillCopy[]

const copyOf = (copies: Copies, name: string): SkillCopy | undefined => copies.find(copy => copy.name === name)

/** The visible copies once the model has seen `text`, which may be a skill. */
export function copiesAfterText(copies: Copies, text: string): Copies {
  const name = framedSkillName(text)
  if (name === undefined) return copies
  // Loading a pinned skill again by hand does not end its pin.
  const pinned = isPinText(name, text) || copyOf(copies, name)?.status === 'pinned'
  return [...copies.filter(copy => copy.name !== name), { name, text, status: pinned ? 'pinned' : 'loaded' }]
}

/** The visible copies once the model has seen a note of `pinNotes`. */
export function copiesAfterNote(copies: Copies, { key, text }: Note): Copies {
  const [name, status] = key.split(' ') as [string, SkillCopy['status']?]
  if (status === undefined) return copiesAfterText(copies, text)
  return copies.map(copy => (copy.name === name ? { ...copy, status } : copy))
}

/** A skill that is pinned at this step. */
export interface LivePin {
  name: string
  /** Absent while the skill is missing. */
  skill?: Skill
  /** Whether the system prompt of this step carries it. */
  inSystemPrompt: boolean
}

const NOTICES = {
  pinned: 'is pinned. Follow its copy above throughout.',
  unpinned: 'is no longer pinned. Stop following it unless asked.',
  moved: 'has changed. Follow the system prompt, not its copy above.',
}

const notice = (name: string, status: keyof typeof NOTICES): Note => ({
  kind: 'pin',
  key: `${name} ${status}`,
  text: `<pinned>The skill "${name}" ${NOTICES[status]}</pinned>`,
})

function noteFor({ name, skill, inSystemPrompt }: LivePin, copy: SkillCopy | undefined): Note[] {
  if (!skill) return []
  if (copy && holdsSkill(copy.text, skill)) {
    return copy.status === 'pinned' ? [] : [notice(name, 'pinned')]
  }
  if (!inSystemPrompt) return [{ kind: 'pin', key: name, text: pinText(skill) }]
  return copy && copy.status !== 'moved' ? [notice(name, 'moved')] : []
}

/** The notes that bring the visible `copies` in line with `pins`. */
export function pinNotes(pins: LivePin[], copies: Copies): Note[] {
  const dropped = copies.filter(({ name, status }) => status === 'pinned' && !pins.some(pin => pin.name === name))
  return [
    ...dropped.map(({ name }) => notice(name, 'unpinned')),
    ...pins.flatMap(pin => noteFor(pin, copyOf(copies, pin.name))),
  ]
}
