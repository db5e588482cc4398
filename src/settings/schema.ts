import * as v from 'valibot'
import { canonicalZone } from '../shared/time.ts'
import { CLOCK_STYLES, FORMATS, LANGUAGES, NEW_WORKSPACES, PIN_MODES, REMINDERS, SESSION_CHOICES } from './choices.ts'

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i

/** One path segment that every system can create. A leading dot would allow `..`, `.git` and `.dsh`. */
export const isFolderName = (name: string): boolean =>
  /^[^.\s/\\:*?"<>|~\p{Cc}][^/\\:*?"<>|~\p{Cc}]{0,99}$/u.test(name) && !/[. ]$/.test(name) && !WINDOWS_DEVICE.test(name)

const on = v.optional(v.boolean('true or false'), true)
const off = v.optional(v.boolean('true or false'), false)
const choice = <const T extends readonly string[]>(choices: T): v.PicklistSchema<T, string> =>
  v.picklist(choices, choices.join(', '))

const ZONE = 'an IANA zone such as Asia/Shanghai'
const FOLDER = 'one folder name, without slashes'
const MINUTES = 'a number of minutes, 1 or more'
const PATHS = 'a list of folders or files'
const AUTHOR = 'a name of up to 60 characters'
const TOKENS = 'a number of tokens from 0 to 20000'
const SKILL = 'a skill name such as code-style'
const skillName = v.pipe(v.string(SKILL), v.regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, SKILL))
const pin = v.pipe(
  v.unknown(),
  v.transform(item => (typeof item === 'string' ? { name: item } : item)),
  v.object({ name: skillName, mode: v.optional(choice(PIN_MODES), 'start-only') }, SKILL),
)

/** Every setting with its default. Each message says what the value should have been. */
export const SCHEMA = v.object({
  enabled: on,
  language: v.optional(choice(LANGUAGES), 'auto'),
  timeZone: v.optional(
    v.pipe(
      v.string(ZONE),
      v.trim(),
      v.check(name => canonicalZone(name) !== undefined, ZONE),
    ),
  ),
  'clock.enabled': on,
  'clock.subagents': on,
  'clock.style': v.optional(choice(CLOCK_STYLES), 'compact'),
  'clock.refreshMinutes': v.optional(v.pipe(v.number(MINUTES), v.minValue(1, MINUTES)), 10),
  'pins.enabled': on,
  'pins.subagents': on,
  'pins.indicator': on,
  'pins.skills': v.optional(v.array(pin, 'a list of skills'), []),
  'pins.without': v.optional(v.array(skillName, 'a list of skill names'), []),
  'journal.enabled': on,
  'journal.subagents': off,
  'journal.newWorkspaces': v.optional(choice(NEW_WORKSPACES), 'ask'),
  'journal.folder': v.optional(v.pipe(v.string(FOLDER), v.check(isFolderName, FOLDER))),
  'journal.format': v.optional(choice(FORMATS)),
  'journal.git': on,
  'journal.rules': on,
  'journal.briefing': on,
  'journal.hints': on,
  'journal.skill': on,
  'journal.tools.init': on,
  'journal.tools.write': on,
  'journal.tools.query': on,
  'journal.tools.links': on,
  'journal.reminder': v.optional(choice(REMINDERS), 'smart'),
  'journal.probe': off,
  'journal.documents': v.optional(v.array(v.pipe(v.string(PATHS), v.trim(), v.nonEmpty(PATHS)), PATHS), []),
  'journal.sessions': v.optional(choice(SESSION_CHOICES), 'ask'),
  'journal.author': v.optional(v.pipe(v.string(AUTHOR), v.trim(), v.nonEmpty(AUTHOR), v.maxLength(60, AUTHOR))),
  'journal.searchableElsewhere': on,
  'journal.standingTokens': v.optional(
    v.pipe(v.number(TOKENS), v.minValue(0, TOKENS), v.maxValue(20_000, TOKENS)),
    1200,
  ),
})

export type Settings = v.InferOutput<typeof SCHEMA>
export type SettingKey = keyof Settings
