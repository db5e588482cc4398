/** A skill as the host found it. */
export interface Skill {
  name: string
  content: string
  /** The folder or URL that the skill's relative references start from. */
  base?: string
}

/** The tag that opens a copy of the skill. */
export const skillFrame = (name: string): string => `<skill_content name="${name}">`

/** The first line of a pin. A copy without it was loaded by the user or the model. */
const markOf = (name: string): string => `${skillFrame(name)}\n<pinned>`

const escapeMarkup = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

const instructionsOf = (skill: Skill): string => `<skill_instructions>\n${skill.content}\n</skill_instructions>`

/** The skill, unchanged, in the frame that the host tells the model to follow. */
export function pinText(skill: Skill): string {
  return [
    `${markOf(skill.name)}The user pinned this skill. Follow it throughout, in place of any earlier copy.</pinned>`,
    ...(skill.base
      ? [`<skill_resources>Its relative paths start at ${escapeMarkup(skill.base)}</skill_resources>`]
      : []),
    instructionsOf(skill),
    '</skill_content>',
  ].join('\n')
}

/** Whether Daybook wrote this copy. */
export const isPinText = (name: string, text: string): boolean => text.startsWith(markOf(name))

/** Whether `text` holds the skill's present instructions. */
export const holdsSkill = (text: string, skill: Skill): boolean => text.includes(instructionsOf(skill))

/** The skill that `text` is a copy of, whether the host or Daybook framed it. */
export const framedSkillName = (text: string): string | undefined => /^<skill_content name="([^"]+)">/.exec(text)?.[1]
