// A session in which the user wants nothing recorded.
import { join } from 'node:path'
import { readTextIfPresent, replaceFile } from '../shared/files.ts'
import type { Note } from '../shared/note.ts'
import { ownFrame } from '../recall/frame.ts'

// "Log" and 日志 also mean a program's output: 密码不要写日志 and "don't log this error" are about code.
const NO_NEED = '(?:不用|不必|无需|不需要)再?'
const ADVERBS = '[就都也先请]{0,3}'
const THIS = '(?:(?:这[个次些条段轮件种点]?|本次|此次|今天)小?(?:改动|修改|事情?|问题|会话|对话|内容)?)'
const CLAUSE = String.raw`(?<=^|[\n，。！？；：,.!?;:（(]|\p{sc=Han} )\s{0,9}`
const RECORD = '(?:记录?(?:下来|[到进在]?日志里?)?|(?:写[到进在]?|碰|动)日志里?)'
/** Anything but a word, a quote or a question mark. */
const PAUSE = String.raw`[^\p{L}\p{N}\s?？"'“”‘’「」_/-]|$`
const CHINESE = new RegExp(
  `(?:${[
    // These mean the journal whatever comes before them.
    `(?<![要用需]|密码|口令|账号|地址|命令|快捷键)${NO_NEED}记|(?<![分特区个识级类告性差])别[碰动]日志|(?<![避难])免记`,
    // These only where the clause has no other subject.
    `${CLAUSE}${THIS}?${ADVERBS}(?:${NO_NEED}|不要再?|别再?)${RECORD}`,
    // And these are as often a rule for a program: 失败时重试，不记录.
    `(?:^|${CLAUSE}${THIS})${ADVERBS}(?:不再?${RECORD}|跳过日志)`,
  ].join('|')})(?:这[个次些条段]|它)?[了啦吧哈哦啊呀]*(?=${PAUSE}|\\s|就[行好]|即可|谢谢)`,
  'u',
)
const ENGLISH = new RegExp(
  String.raw`\b(?:(?:don['’]?t|do not|no need to) (?:(?:log|record|journal) (?:any of )?this(?: (?:one|session|conversation|chat))?|` +
    String.raw`(?:touch|(?:log|record|write|put|add|save)(?: this| that| it| anything)? (?:to|in)) the journal)|skip the journal|` +
    String.raw`(?<=^|[\n.,;:(] ?|\b(?:is|this|it|stays) )off the record)` +
    String.raw`(?= *(?:${PAUSE}|[\r\n]|\p{sc=Han}| - | (?:and|but|because|since|please|thanks|ok)\b))`,
  'iu',
)
/** Pasted and quoted text is not the user speaking. */
const QUOTED = /```[^]*?(?:```|$)|`[^`\n]*`|^>.*$/gm
const SPOKEN = 1000

export function asksForQuiet(message: string): boolean {
  const spoken = message.replace(QUOTED, '"')
  const ends = spoken.length > 2 * SPOKEN ? `${spoken.slice(0, SPOKEN)}"${spoken.slice(-SPOKEN)}` : spoken
  return CHINESE.test(ends) || ENGLISH.test(ends)
}

const flagPath = (home: string, session: string): string =>
  join(home, 'quiet', encodeURIComponent(session).replaceAll('.', '%2E'))

/** `undefined` if nobody has said. */
export function readQuiet(home: string, session: string): boolean | undefined {
  const flag = readTextIfPresent(flagPath(home, session))
  return flag === undefined ? undefined : flag === 'on'
}

export const saveQuiet = (home: string, session: string, quiet: boolean): Promise<void> =>
  replaceFile(flagPath(home, session), quiet ? 'on' : 'off', { flush: false })

/** `seen` is the key of the latest visible note of this kind. */
export function quietNotes(quiet: boolean, seen: string | undefined): Note[] {
  if (quiet === (seen === 'on')) return []
  const text = quiet
    ? 'Record nothing in the journal in this session, unless the user asks. If they did not mean that, /daybook quiet off ends it.'
    : 'You may record in the journal again.'
  return [{ kind: 'quiet', key: quiet ? 'on' : 'off', text: ownFrame(text) }]
}
