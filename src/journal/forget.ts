// Forgets an entry: erases its text wherever Daybook can reach. Only the user can ask for this; no tool offers it to a model.
import { join } from 'node:path'
import { withGitLocks } from '../git/locks.ts'
import { GitMissing, hasRepository, Repository } from '../git/repository.ts'
import { dropUnreachable, rewriteUnpushed } from '../git/rewrite.ts'
import { kindAt } from '../shared/files.ts'
import { mask } from '../shared/secrets/find.ts'
import { explain, UserError, words, type Words } from '../shared/words.ts'
import { backUp } from './backup/back-up.ts'
import { backupOf } from './backup/store.ts'
import type { Snapshot } from './cache.ts'
import type { Caller } from './caller.ts'
import { UNREACHED } from './display.ts'
import { reinsertEntry } from './files/append.ts'
import { catchUp, withJournalLock } from './files/change.ts'
import { commitAll, requireNoMerge } from './files/commits.ts'
import { loadDay, requireSavable } from './files/day-files.ts'
import { editEntry } from './files/edit-entry.ts'
import { erasure } from './files/erasure.ts'
import { otherBackupsWith, versionsWithSameText } from './forget/versions.ts'
import { stubOf, withNumber } from './format/edit.ts'
import { readDayText } from './format/read.ts'
import type { Journal } from './journal.ts'
import { forDisplay, openJournal, requireEntry, requireId } from './open.ts'
import type { Entry, ForgetPreview, ForgetResult } from './types.ts'
import { absentFrom, dropFromRecord, needsAttention, recordAbsent, type Absent } from './vanished.ts'
import { lastCommitted } from './vanished/earlier.ts'
import { isNumberPushed } from './vanished/put-back.ts'

const NO_GIT = words(
  " git is missing, so the journal's history still holds the text.",
  '未安装 git，日志的历史中仍有这段文字。',
)

const prefaceStays = (file: string): Words =>
  words(
    ` The heading or overview above the entry is the day's, and stays in ${file}.`,
    `条目上方的标题或概览属于当天，仍留在 ${file} 中。`,
  )

const backupStays = (name: string, root: string): Words =>
  words(
    ` The backup of ${root} also holds it; "daybook backups --discard ${name}" deletes that.`,
    `${root} 的备份中也有这一条；用 daybook backups --discard ${name} 可删除该备份。`,
  )

interface Target {
  entry: Entry
  /** If it has vanished from its file. */
  absent?: Absent
}

/** The entry that `typed` names: a vanished one first, then one in the files, then one that only past commits hold. */
async function targetOf(journal: Journal, { listing }: Snapshot, allAbsent: Absent[], typed: string): Promise<Target> {
  const id = requireId(typed)
  const absent = allAbsent.find(item => item.entry.id === id && needsAttention(item))
  if (absent?.fate === 'renumbered')
    throw new UserError(
      `${id} has lost its number, so it is unclear which entry you mean. Run "daybook restore ${id}" first.`,
      `${id} 的编号已被改动，无法确定所指的条目。请先运行 daybook restore ${id}。`,
    )
  if (absent?.now) return { entry: absent.now, absent }
  const { dir } = journal.place
  const isDeleted = !absent && !journal.cache.entry(id, listing) && hasRepository(dir)
  const old = absent?.entry ?? (isDeleted ? await lastCommitted(journal, await Repository.open(dir), id) : undefined)
  if (!old) return { entry: requireEntry(journal, listing, id) }
  const { lines: _, ...entry } = old
  return { entry, absent: { entry: old, fate: 'gone' } }
}

const titlesOf = (entries: Entry[], { notSecret }: Snapshot): ForgetPreview['versions'] =>
  entries.map(({ id, title }) => ({ id, title: mask(title, notSecret) }))

/** What `forgetEntry` would erase. It changes nothing. */
export async function previewForget(caller: Caller, typed: string): Promise<ForgetPreview> {
  const journal = openJournal(caller)
  const snapshot = await journal.cache.snapshot()
  const { entry, absent } = await targetOf(journal, snapshot, await absentFrom(journal, snapshot), typed)
  const versions = titlesOf(versionsWithSameText(journal, snapshot, entry), snapshot)
  return { entry: forDisplay(entry, snapshot), vanished: !!absent && !absent.now, versions }
}

/** Throws, before anything is changed, if a file, the repository or the backup cannot be rewritten. */
async function requireReachable(
  journal: Journal,
  { listing }: Snapshot,
  targets: Target[],
  repository?: Repository,
): Promise<void> {
  // Any file of the day may hold a copy.
  for (const { entry } of targets)
    loadDay(listing.byDate.get(entry.date) ?? { date: entry.date, files: [] }).files.forEach(requireSavable)
  if (repository) {
    requireNoMerge(repository)
    const lock = ['index.lock', 'HEAD.lock'].map(name => join(repository.gitDir, name)).find(kindAt)
    if (lock)
      throw new UserError(
        `Another git is at work in the journal (${lock}). Nothing was forgotten.`,
        `另有 git 正在操作日志仓库（${lock}）。未遗忘任何内容。`,
      )
  }
  await backUp(journal).catch(error => {
    const { en, zh } = explain(error)
    if (backupOf(journal))
      throw new UserError(
        `Nothing was forgotten, because the backup cannot be changed: ${en}`,
        `未遗忘任何内容，因为无法更改备份：${zh}`,
      )
  })
}

async function leaveStub(journal: Journal, { entry, absent }: Target): Promise<void> {
  if (!absent || absent.now) return entry.forgotten ? undefined : editEntry(await journal.cache.list(), entry, stubOf)
  const { lines } = absent.entry
  // A hand-typed entry that is gone has no id left to hold.
  if (entry.time && !(await isNumberPushed(journal, entry))) {
    const stub = stubOf(readDayText(lines.join('\n')).blocks[0]!, lines)
    await reinsertEntry(journal, entry, withNumber(stub, entry.number!))
  }
}

/** The journal's repository. Nothing if it has none, or git is missing. */
async function openRepository(dir: string): Promise<Repository | undefined> {
  try {
    return hasRepository(dir) ? await Repository.open(dir) : undefined
  } catch (error) {
    if (error instanceof GitMissing) return undefined
    throw error
  }
}

/** Erases the targets from the commits, the files and the caches. The first is the one that the user named. */
async function eraseTargets(
  journal: Journal,
  before: Snapshot,
  targets: Target[],
  repository: Repository | undefined,
): Promise<void> {
  await requireReachable(journal, before, targets, repository)
  for (const target of targets) {
    const listing = await journal.cache.list()
    const entriesOn = (date: string): Entry[] => journal.cache.entriesOn(date, listing)
    // Commits first: if this is cut short, the entry is still there to be forgotten again.
    if (repository && !target.entry.forgotten) await rewriteUnpushed(repository, erasure(target.entry, entriesOn))
    await leaveStub(journal, target)
    journal.cache.dropHeldDays()
    await journal.cache.dropCached(target.entry.date.slice(0, 4))
  }
  const { entry, absent } = targets[0]!
  if (absent) await dropFromRecord(journal, [absent])
  await catchUp(journal)
  if (!repository) return
  await commitAll(repository, `Forget ${entry.id}`)
  await dropUnreachable(repository)
}

/** The ids of the entries that were replaced `before`, and are current again `after`. */
const revivedSince = (journal: Journal, before: Snapshot, after: Snapshot): string[] =>
  [...before.catalog.corrections.replacedBy.keys()].filter(
    id => !after.catalog.corrections.replacedBy.has(id) && !journal.cache.entry(id, after.listing)?.forgotten,
  )

/** Leaves a numbered stub, and takes the text out of the files, the indexes, the unpushed commits and the backup. */
export function forgetEntry(
  caller: Caller,
  typed: string,
  { versions: withVersions = false } = {},
): Promise<ForgetResult> {
  const journal = openJournal(caller)
  return withJournalLock(caller, journal, async () => {
    const { dir } = journal.place
    const before = await journal.cache.snapshot()
    const target = await targetOf(journal, before, await recordAbsent(journal), typed)
    const { entry } = target
    const versions = versionsWithSameText(journal, before, entry)
    const targets = [target, ...(withVersions ? versions.map(version => ({ entry: version })) : [])]
    const limits = [UNREACHED, ...(entry.preface && !target.absent ? [prefaceStays(entry.file)] : [])]
    const repository = await openRepository(dir)
    if (!repository && hasRepository(dir)) limits.push(NO_GIT)
    const erase = (): Promise<void> => eraseTargets(journal, before, targets, repository)
    await (repository ? withGitLocks(repository, erase) : erase())
    if (backupOf(journal))
      await backUp(
        journal,
        targets.map(item => item.entry.date),
      )

    const revived = revivedSince(journal, before, await journal.cache.snapshot())
    limits.push(...otherBackupsWith(journal, entry).map(({ name, root }) => backupStays(name, root)))
    return {
      id: entry.id,
      alsoForgot: targets.slice(1).map(item => item.entry.id),
      versions: withVersions ? [] : titlesOf(versions, before),
      revived,
      sessions: [...new Set(targets.flatMap(item => item.entry.session ?? []))],
      unreached: limits.map(limit => limit[caller.language]).join(''),
    }
  })
}

/** The ids of the entries that are gone from the day `date`. */
export async function vanishedOn(caller: Caller, date: string): Promise<string[]> {
  const journal = openJournal(caller)
  const absent = await absentFrom(journal, await journal.cache.snapshot())
  return absent
    .filter(item => item.entry.date === date && item.fate === 'gone' && needsAttention(item))
    .map(({ entry }) => entry.id)
}
