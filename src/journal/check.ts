// Reports what is wrong in a journal, and repairs what has a single right answer.
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { words, type Words } from '../shared/words.ts'
import { requireNotLost } from './backup/lost.ts'
import { showDispute, showVanished } from './display.ts'
import { extendMarker } from './marker.ts'
import { absentFrom, asVanished } from './vanished.ts'
import type { Caller } from './caller.ts'
import { FORGOTTEN_TITLE, timeOf } from './format/day.ts'
import { dateOfFile, isEditorPath } from './format/names.ts'
import { PLAIN_TITLE_LIST } from './format/title-list.ts'
import { linesOf } from './format/references.ts'
import { DAMAGED_LINE, repairDayText } from './format/repair.ts'
import { findSecrets, lineOf } from '../shared/secrets/find.ts'
import { LinkFollower } from './links/outgoing.ts'
import { openJournal, problemOf } from './open.ts'
import { changeJournal, currentSnapshot } from './files/change.ts'
import { damageOf, loadDay, loadFile, saveFile, type LoadedDay, type LoadedFile } from './files/day-files.ts'
import type { Journal } from './journal.ts'
import type { Finding } from './files/listing.ts'
import { STATE_FILE } from './location/state.ts'
import { showUnmatched } from './summaries/hand-typed.ts'
import type { CheckResult, Entry } from './types.ts'

const CONFLICT = words('a merge conflict is unresolved; both sides are read', '合并冲突尚未解决；两边的内容都会被读取')
const SECRET = words(
  'this looks like a key or a password; take it out, or forget the entry',
  '这里像是密钥或密码；请删去，或遗忘该条目',
)
const POSSIBLE_SECRET = words(
  'this may be a secret, so it is shown masked; take it out, or if it is none run "daybook check --secrets keep"',
  '这里可能是密钥，显示时会被遮盖；请删去，若不是密钥则运行 daybook check --secrets keep',
)
const OPEN_FENCE = words('this code fence is never closed', '这个代码块没有闭合')
const OTHER_DATE = words(
  "the heading's date differs from the file's name, which decides",
  '标题的日期与文件名不同，以文件名为准',
)
const BAD_TIME = words('the time is not HH:MM:SS', '时间不是 HH:MM:SS')

function checkFile(
  { file, ...day }: LoadedFile,
  date: string,
  journal: Journal,
  notSecret: ReadonlySet<string>,
): Finding[] {
  const text = day.lines.join('\n')
  const secrets = findSecrets(text, notSecret)
  const linesWith = (verdict: string): number[] => [
    ...new Set(secrets.filter(secret => secret.verdict === verdict).map(secret => lineOf(text, secret))),
  ]
  const at = (level: Finding['level'], message: Words, lines: number[]): Finding[] =>
    lines.map(line => ({ file, line: line + 1, level, message }))
  const misdated =
    day.dateHeading && dateOfFile(`${day.dateHeading.text.replaceAll(' ', '')}.md`) !== date
      ? [day.dateHeading.line]
      : []
  const faults = day.damage ? [] : repairDayText(day.text, date, journal.place.format).faults
  const beyondRepair = day.blocks.filter(block => block.damaged && !faults.some(({ line }) => line === block.start + 1))
  return [
    ...at(
      'warning',
      DAMAGED_LINE,
      beyondRepair.map(block => block.start),
    ),
    ...at('error', CONFLICT, day.conflicts),
    ...at('error', SECRET, linesWith('sure')),
    ...at('warning', POSSIBLE_SECRET, linesWith('possible')),
    ...at('warning', OPEN_FENCE, day.openFences),
    ...at('warning', OTHER_DATE, misdated),
    ...at(
      'warning',
      BAD_TIME,
      day.blocks.filter(block => block.fields.time !== undefined && !timeOf(block)).map(block => block.start),
    ),
    ...faults.map(({ line, message }): Finding => ({ file, line, level: 'warning', message, fixable: true })),
  ]
}

async function checkEntry(entry: Entry, { files }: LoadedDay, follower: LinkFollower): Promise<Finding[]> {
  const { id, file, line, number } = entry
  const findings: Finding[] = []
  const warn = (at: number, en: string, zh: string): number =>
    findings.push({ file, line: at, level: 'warning', message: words(en, zh) })
  if (number !== null && /[a-z]$/.test(id))
    warn(line, `number ${number} is used again; this entry is ${id}`, `编号 ${number} 重复；此条目为 ${id}`)
  const links = entry.forgotten ? [] : await follower.linksOf(entry)
  for (const { target, title, missing, candidates, line: cited } of links) {
    // What the user chose to forget leaves nothing to mend.
    if ((!missing && !candidates) || title === FORGOTTEN_TITLE) continue
    const text = linesOf(entry)[cited]!.trim()
    const at = Math.max(
      line,
      files
        .find(known => known.file === file)!
        .lines.findIndex((other, index) => index >= line - 1 && other.includes(text)) + 1,
    )
    if (missing) warn(at, `it cites ${target}, which does not exist`, `引用的 ${target} 不存在`)
    else
      warn(
        at,
        `${target} may mean ${candidates!.slice(0, 8).join(' or ')}`,
        `${target} 可能指 ${candidates!.slice(0, 8).join(' 或 ')}`,
      )
  }
  return findings
}

function repair(caller: Caller, journal: Journal): Promise<string[]> {
  const repaired = new Set<string>()
  return changeJournal(caller, journal, async ({ commitHandEdits }) => {
    for (const { date, files } of (await journal.cache.list()).days) {
      for (const file of files.map(loadFile)) {
        const { text, faults } = repairDayText(file.text, date, journal.place.format)
        if (file.damage || faults.length === 0) continue
        if (repaired.size === 0) await commitHandEdits()
        await saveFile(file, text)
        repaired.add(file.file)
      }
      if (shouldYield()) await yieldToEventLoop()
    }
    return { result: [...repaired], message: repaired.size > 0 ? 'Repair the layout of day files' : undefined }
  })
}

/** Marks every possible secret now in the day files as not secret, so that it is shown and pushed as written. */
export function keepPossibleSecrets(caller: Caller): Promise<void> {
  const journal = openJournal(caller)
  return changeJournal(caller, journal, async () => {
    const files = (await journal.cache.list()).days.flatMap(day => day.files)
    const secrets = files.flatMap(file => findSecrets(loadFile(file).text))
    await extendMarker(journal.place.dir, {
      notSecret: secrets.filter(({ verdict }) => verdict === 'possible').map(({ digest }) => digest),
    })
    return { result: undefined, message: 'Keep what is no secret' }
  })
}

/** Lists the journal's problems. With `fix`, it first repairs those it can, and lists what is left. */
export async function checkJournal(caller: Caller, fix = false): Promise<CheckResult> {
  await requireNotLost(caller)
  const journal = openJournal(caller)
  const repaired = fix ? await repair(caller, journal) : []
  const snapshot = await currentSnapshot(caller, journal)
  const { listing, catalog, notSecret } = snapshot
  const follower = new LinkFollower(journal, listing, notSecret)
  const { problem } = journal.place
  const findings: Finding[][] = [
    problem ? [{ file: STATE_FILE, line: 1, level: 'error', message: problem }] : [],
    listing.findings,
    asVanished(journal, await absentFrom(journal, snapshot)).map(entry => ({
      file: entry.file,
      line: 1,
      level: 'error',
      message: showVanished([entry]),
    })),
    catalog.corrections.unmatched.flatMap((unmatched): Finding[] => {
      const entry = journal.cache.entry(unmatched.id, listing)
      return entry ? [{ file: entry.file, line: entry.line, level: 'warning', message: showUnmatched(unmatched) }] : []
    }),
    catalog.corrections.disputes.flatMap(ids =>
      ids
        .slice(-1)
        .flatMap(id => journal.cache.entry(id, listing) ?? [])
        .map(({ file, line }): Finding => ({ file, line, level: 'warning', message: showDispute(ids) })),
    ),
  ]
  for (const listed of listing.days) {
    const day = loadDay(listed)
    const found = [damageOf(day), ...day.files.map(file => checkFile(file, day.date, journal, notSecret))]
    for (const entry of day.entries) {
      found.push(await checkEntry(entry, day, follower))
      if (shouldYield()) await yieldToEventLoop()
    }
    findings.push(found.flat().toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1)))
  }
  const undated = listing.others
    .map(({ file }) => file)
    .filter(
      file =>
        /\.(?:md|markdown|mdx|md\.txt)$/i.test(file) &&
        !isEditorPath(file) &&
        file !== `${journal.place.folder}/${PLAIN_TITLE_LIST}`,
    )
  return {
    problems: findings.flat().map(finding => problemOf(finding, caller)),
    repaired,
    undated,
    entries: catalog.total,
  }
}
