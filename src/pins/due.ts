// Decides which pinned skills a step must carry, by comparing them with the copies that the model can still see.
import type { Note } from '../shared/note.ts'
import { framedSkillName, holdsSkill, isPinText, pinText, type Skill } from './text.ts'

interface Copy {
  text: string
  /** What the model was last told of this copy. */
  standing: 'loaded' | 'pinned' | 'unpinned' | 'moved'
}

/** The latest visible copy of each skill. */
export class SeenSkills extends Map<string, Copy> {
  seeText(text: string): void {
    const name = framedSkillName(text)
    if (name === undefined) return
    // Loading a pinned skill again by hand does not end its pin.
    const pinned = isPinText(name, text) || this.get(name)?.standing === 'pinned'
    this.set(name, { text, standing: pinned ? 'pinned' : 'loaded' })
  }

  seeNote({ key, text }: Note): void {
    const [name = '', standing] = key.split(' ')
    const copy = this.get(name)
    if (standing === undefined) this.seeText(text)
    else if (copy) this.set(name, { ...copy, standing: standing as Copy['standing'] })
  }
}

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

const notice = (name: string, standing: keyof typeof NOTICES): Note => ({
  kind: 'pin',
  key: `${name} ${standing}`,
  text: `<pinned>The skill "${name}" ${NOTICES[standing]}</pinned>`,
})

function noteFor({ name, skill, inSystemPrompt }: LivePin, copy: Copy | undefined): Note[] {
  if (!skill) return []
  if (copy && holdsSkill(copy.text, skill)) {
    return copy.standing === 'pinned' ? [] : [notice(name, 'pinned')]
  }
  if (!inSystemPrompt) return [{ kind: 'pin', key: name, text: pinText(skill) }]
  return copy && copy.standing !== 'moved' ? [notice(name, 'moved')] : []
}

export function pinNotes(pins: LivePin[], seen: SeenSkills): Note[] {
  const dropped = [...seen].filter(([name, copy]) => copy.standing === 'pinned' && !pins.some(pin => pin.name === name))
  return [
    ...dropped.map(([name]) => notice(name, 'unpinned')),
    ...pins.flatMap(pin => noteFor(pin, seen.get(pin.name))),
  ]
}
