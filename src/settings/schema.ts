import * as v from 'valibot'
import { canonicalZone } from '../shared/time.ts'
import { words, type Words } from '../shared/words.ts'
import { CLOCK_STYLES, FORMATS, LANGUAGES, NEW_WORKSPACES, PIN_MODES, REMINDERS, SESSION_CHOICES } from './choices.ts'

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i

/** One path segment that every system can create. A leading dot would allow `..`, `.git` and `.dsh`. */
export const isFolderName = (name: string): boolean =>
  /^[^.\s/\\:*?"<>|~\p{Cc}][^/\\:*?"<>|~\p{Cc}]{0,99}$/u.test(name) && !/[. ]$/.test(name) && !WINDOWS_DEVICE.test(name)

/** The runtime takes `CST` for Chicago and `BST` for Dhaka. Of the three-letter names, only these mean what people think. */
const CLEAR_ABBREVIATIONS = ['UTC', 'UCT', 'GMT', 'PRC', 'ROC', 'ROK', 'CET', 'EET', 'MET', 'WET', 'HST']

const isZone = (name: string): boolean =>
  (name.length !== 3 || CLEAR_ABBREVIATIONS.includes(name.toUpperCase())) && canonicalZone(name) !== undefined

const CHINESE = new Map<string, string>()

/** A schema's message is one string, so its Chinese is kept beside it. */
function expecting(en: string, zh: string): string {
  CHINESE.set(en, zh)
  return en
}

/** One of the schema's messages in both languages. */
export const expectation = (message: string): Words => words(message, CHINESE.get(message) ?? message)

const BOOLEAN = expecting('true or false', 'true 或 false')
const on = v.optional(v.boolean(BOOLEAN), true)
const off = v.optional(v.boolean(BOOLEAN), false)
const choice = <const T extends readonly string[]>(choices: T): v.PicklistSchema<T, string> =>
  v.picklist(choices, choices.join(', '))

const ZONE = expecting(
  'an IANA zone such as Asia/Shanghai, not an abbreviation',
  '形如 Asia/Shanghai 的时区名，不能是缩写',
)
const FOLDER = expecting('one folder name, without slashes', '不含斜杠的文件夹名')
const MINUTES = expecting('a number of minutes, 1 or more', '不小于 1 的分钟数')
const PATHS = expecting('a list of folders or files', '文件夹或文件的列表')
const AUTHOR = expecting('a name of up to 60 characters', '不超过 60 个字符的名字')
const TOKENS = expecting('a number of tokens from 0 to 20000', '0 到 20000 之间的数')
const SKILL = expecting('a skill name such as code-style', '形如 code-style 的技能名')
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
  timeZone: v.optional(v.pipe(v.string(ZONE), v.trim(), v.check(isZone, ZONE))),
  'clock.enabled': on,
  'clock.subagents': on,
  'clock.style': v.optional(choice(CLOCK_STYLES), 'compact'),
  'clock.refreshMinutes': v.optional(v.pipe(v.number(MINUTES), v.minValue(1, MINUTES)), 10),
  'pins.enabled': on,
  'pins.subagents': on,
  'pins.indicator': on,
  'pins.skills': v.optional(v.array(pin, expecting('a list of skills', '技能的列表')), []),
  'pins.without': v.optional(v.array(skillName, expecting('a list of skill names', '技能名的列表')), []),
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

/** Every setting's value, with defaults filled in. */
export type Settings = v.InferOutput<typeof SCHEMA>
/** A setting's name. */
export type SettingKey = keyof Settings
