// Finds pinned skills in the agent's skill folders and in DSH's.
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Caller } from '../../../journal/caller.ts'
import { readFrontMatter } from '../../../journal/format/front-matter.ts'
import { ancestors, checkoutOf } from '../../../journal/location/project.ts'
import type { LivePin } from '../../../pins/due.ts'
import { pinText, type Skill } from '../../../pins/text.ts'
import { readTextIfPresent } from '../../../shared/files.ts'
import { currentProfile, type AgentName } from '../connections.ts'

function skillFolders({ cwd, store }: Caller, agent: AgentName): string[] {
  const above = [...ancestors(cwd)]
  const project = above.slice(0, above.indexOf(checkoutOf(cwd)?.root ?? cwd) + 1)
  const names = [agent === 'codex' ? '.codex' : '.claude', '.dsh', '.agents']
  return [
    ...project.flatMap(dir => names.map(name => join(dir, name))),
    currentProfile(agent).folder,
    store.dshHome,
    process.env.DSH_AGENTS_HOME ?? join(homedir(), '.agents'),
  ].map(dir => join(dir, 'skills'))
}

function skillAt(path: string, name: string): Skill {
  const lines = (readTextIfPresent(path) ?? '').split(/\r\n?|\n/)
  const content = lines.slice(readFrontMatter(lines)?.length ?? 0).join('\n')
  return { name, content: content.trim(), base: dirname(path) }
}

/** Room for the other pins, should they have to be named by their files. */
const RESERVE = 450

/** The pins in force. A skill that would take them beyond `room` characters is named by its file, for the model to read. */
export function livePins(caller: Caller, agent: AgentName, room: number): LivePin[] {
  const pins = caller.settings['pins.skills']
  const folders = pins.length > 0 ? skillFolders(caller, agent) : []
  return pins.map(({ name }, at) => {
    const path = folders.flatMap(dir => [join(dir, name, 'SKILL.md'), join(dir, `${name}.md`)]).find(existsSync)
    if (!path) return { name, inSystemPrompt: false }
    const skill = skillAt(path, name)
    if (!skill.content) return { name, inSystemPrompt: false }
    if (pinText(skill).length > room - RESERVE * (pins.length - at - 1))
      skill.content = `Read all of ${path} now (version ${hash('sha1', skill.content).slice(0, 6)}).`
    room -= pinText(skill).length + 1
    return { name, skill, inSystemPrompt: false }
  })
}
