// The gate that every operation passes: is there a journal here that may be used?
import { kindAt } from '../shared/files.ts'
import { clip } from '../shared/text.ts'
import { UserError } from '../shared/words.ts'
import type { Caller } from './caller.ts'
import type { DayEntry } from './format/day.ts'
import { parseId } from './format/names.ts'
import { mask } from '../shared/secrets/find.ts'
import type { Snapshot } from './cache.ts'
import { journalAt, type Journal } from './journal.ts'
import type { Finding, Listing } from './files/listing.ts'
import { locate, type Place } from './location/locate.ts'
import { personalPlace } from './location/personal.ts'
import type { Entry, Problem } from './types.ts'

/** Where the caller's journal is or would be, even if it was declined. Throws for a remote workspace or a linked folder. */
export function placeFor(caller: Caller): Place {
  if (caller.personal) return personalPlace(caller.home)
  if (caller.remote)
    throw new UserError(
      `${caller.cwd} is not a folder on this machine. Remote workspaces are not supported.`,
      `${caller.cwd} 不是本机上的文件夹。不支持远程工作区。`,
    )
  if (kindAt(caller.cwd) !== 'folder')
    throw new UserError(`There is no folder ${caller.cwd}.`, `文件夹 ${caller.cwd} 不存在。`)
  const place = locate(caller)
  if ((kindAt(place.dir) ?? 'folder') !== 'folder') {
    throw new UserError(
      `${place.dir} is a link or a file. The journal must be a real folder; use sync to share it.`,
      `${place.dir} 是链接或文件。日志必须是真实的文件夹；如需共享请使用同步。`,
    )
  }
  return place
}

/** The workspace has not started a journal, or has declined one. */
export class NoJournal extends UserError {
  readonly declined: boolean

  constructor({ root, consent, problem }: Place) {
    const declined = consent === 'declined'
    const [en, zh] = declined
      ? [`The journal is declined in ${root}.`, `${root} 已拒绝启用日志。`]
      : [`${root} has no journal yet.`, `${root} 还没有日志。`]
    super(problem ? `${problem.en} ${en}` : en, (problem?.zh ?? '') + zh)
    this.declined = declined
  }
}

/** The caller's journal, whether or not it has been started. */
export const journalFor = (caller: Caller): Journal => journalAt(placeFor(caller), caller.caches)

/** The caller's journal. Throws `NoJournal` unless it is enabled or starts automatically. */
export function openJournal(caller: Caller): Journal {
  const place = placeFor(caller)
  if (place.consent === 'undecided' || place.consent === 'declined') throw new NoJournal(place)
  return journalAt(place, caller.caches)
}

/** The id that `typed` spells, in its standard form. Throws if it spells none. */
export function requireId(typed: string): string {
  const id = parseId(typed.slice(0, 200))
  if (id) return id
  const shown = clip(typed, 60)
  throw new UserError(
    `"${shown}" is not an entry's id, which looks like 2026-11-02#3.`,
    `“${shown}”不是条目编号；编号形如 2026-11-02#3。`,
  )
}

/** The entry that `typed` names, unmasked. Throws if there is none. */
export function requireEntry(journal: Journal, listing: Listing, typed: string): Entry {
  const id = requireId(typed)
  const entry = journal.cache.entry(id, listing)
  if (entry) return entry
  throw new UserError(
    `There is no entry ${id}. Search the journal for the right id.`,
    `没有条目 ${id}。请先搜索日志，找到正确的编号。`,
  )
}

/** An entry as it may leave the journal: masked, and marked if it was replaced. */
export function forDisplay(
  { idUncertain: _, replacedFingerprints: __, ...entry }: DayEntry,
  { catalog: { corrections }, notSecret }: Snapshot,
): Entry {
  const shown = { ...entry, title: mask(entry.title, notSecret), body: mask(entry.body, notSecret) }
  const [replacedBy, versions] = [corrections.replacedBy.get(entry.id), corrections.current.get(entry.id)]
  if (entry.preface) shown.preface = mask(entry.preface, notSecret)
  const redirected = corrections.redirected.get(entry.id)
  if (redirected) [shown.replaces, ...shown.alsoReplaces] = redirected
  if (replacedBy) shown.replacedBy = replacedBy
  else if (versions) shown.disputedBy = versions.filter(id => id !== entry.id)
  return shown
}

/** A finding with its message in the caller's language. */
export const problemOf = ({ file, line, level, message, fixable }: Finding, { language }: Caller): Problem => ({
  file,
  line,
  level,
  message: message[language],
  ...(fixable && { fixable }),
})

const CHINESE_NAMES = {
  title: '标题',
  body: '正文',
  query: '搜索词',
  translation: '译文',
  scope: '范围',
  by: '作者',
  target: '目标',
  path: '路径',
}

/** Throws if `text`, the argument called `name`, is longer than `limit`. */
export function requireWithin(name: keyof typeof CHINESE_NAMES, text: string | undefined, limit: number): void {
  if (!text || text.length <= limit) return
  throw new UserError(
    `${name} has ${text.length} characters; the limit is ${limit}. Shorten it.`,
    `${CHINESE_NAMES[name]}有 ${text.length} 个字符，上限是 ${limit}。请缩短。`,
  )
}
