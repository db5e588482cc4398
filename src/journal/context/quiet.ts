// A session in which the user wants nothing recorded.
import { join } from 'node:path'
import { readTextIfPresent, replaceFile } from '../../shared/files.ts'
import type { Note } from '../../shared/note.ts'
import { ownFrame } from './frame.ts'

// Each phrase must end its clause: 不要记录密码 and "don't log this error" are about code.
const CHINESE =
  /(?:(?<![要用需])(?:不用|不要|不必|无需|不需要)|(?<![分特区个识级类告性差])别|(?<![记要用碰写动避难])[不免])再?(?:记录?(?:下来|[到进]?日志里?)?|(?:写[到进]?|碰|动)日志里?)(?:这[个次些条段]|它)?[了啦吧哈哦啊呀]*(?=[\s，。！；、,.!;~）)]|$)|跳过日志(?=[了吧\s，。！,.!]|$)/
const ENGLISH =
  /\b(?:(?:don['’]?t|do not|no need to) (?:(?:log|record|journal) (?:any of )?(?:this|that|anything)(?: (?:one|session|conversation|chat))?(?: (?:in|to) the journal)?|(?:touch|write (?:this )?(?:to|in)) the journal)|skip the journal|off the record)(?: please)?(?= *(?:[.,!;:)\n—–]| - |$))/i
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
    ? 'Record nothing in the journal in this session, unless the user asks.'
    : 'You may record in the journal again.'
  return [{ kind: 'quiet', key: quiet ? 'on' : 'off', text: ownFrame(text) }]
}
