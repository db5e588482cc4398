// Lists, adds and removes documents, for every interface. Only the user's settings change.
import { join } from 'node:path'
import type { Caller } from '../../journal/caller.ts'
import { LIMITS } from '../../journal/limits.ts'
import { journalAt } from '../../journal/journal.ts'
import type { Place } from '../../journal/location/locate.ts'
import { placeFor, requireWithin } from '../../journal/open.ts'
import type { Coverage } from '../../journal/types.ts'
import { realFolder } from '../../settings/store.ts'
import { UserError } from '../../shared/words.ts'
import { cacheFor, openDocuments, waitFor } from './open.ts'
import { occupy } from '../../journal/location/occupants.ts'
import { canBeNamed, examine, isWithin, MISSING, namedFor, nameOf, pathFrom, SETTING, type Named } from './named.ts'
import { suggestDocuments } from './suggest.ts'

/** A project's documents, as they now are. */
export interface DocumentsStatus extends Pick<Coverage, 'searchable' | 'unread' | 'skipped'> {
  /** What is named, as the settings spell it, with how many Markdown files each has. */
  named: { path: string; files: number }[]
  /** How many undated Markdown files the journal's folder has. */
  inJournal: number
  /** Folders that look like documents and are not searched, from the project's root. */
  suggested: string[]
  /** Documents are searched only where the workspace has a journal. */
  journal: boolean
}

async function projectPlace(caller: Caller): Promise<Place> {
  if (caller.personal)
    throw new UserError('Documents belong to a project. Leave out --personal.', '文档属于项目。请去掉 --personal。')
  const place = placeFor(caller)
  await occupy(caller, place)
  return place
}

/** What is named and found, with the index brought as far as the caller waits for. */
export async function documentsStatus(caller: Caller): Promise<DocumentsStatus> {
  const place = await projectPlace(caller)
  const journal = place.consent === 'enabled' || place.consent === 'automatic'
  const suggested = await suggestDocuments(caller)
  const documents = await openDocuments(caller, journalAt(place, caller.caches))
  if (!documents) return { named: [], inJournal: 0, searchable: 0, unread: 0, skipped: [], suggested, journal }
  const { cache, listing } = documents
  await waitFor(cache.prepare(listing, caller.onProgress), caller, true)
  const { searchable, unread, skipped } = await (await import('./reading.ts')).coverageOfDocuments(documents)
  const paths = [...listing.byKey.values()].map(({ path }) => path)
  const filesIn = (dir: string): number => paths.filter(path => path === dir || path.startsWith(join(dir, '/'))).length
  const named = documents.named.map(({ typed, path }) => ({ path: typed, files: filesIn(path) }))
  return { named, inJournal: filesIn(place.dir), searchable, unread, skipped, suggested, journal }
}

/** What `typed` may mean: from the caller's folder, as in a shell, or from the project's root, as lists show it. */
function readingsOf(typed: string, { cwd }: Caller, { sources, root }: Place): string[] {
  requireWithin('path', typed, LIMITS.query)
  const text = typed.trim().replace(/^(?:"(.*)"|'(.*)'|“(.*)”)$/, '$1$2$3')
  if (!text) throw new UserError('Name a folder or a Markdown file.', '请给出文件夹或 Markdown 文件。')
  return [cwd, sources, root].map(from => pathFrom(from, text))
}

/** Names a folder or a Markdown file for the whole project. Naming one again changes nothing. */
export async function addDocuments(caller: Caller, typed: string): Promise<DocumentsStatus> {
  const place = await projectPlace(caller)
  const readings = readingsOf(typed, caller, place).map(path => examine(path, place))
  const { path, fault } = readings.find(reading => reading.fault !== MISSING) ?? readings[0]!
  if (fault) throw new UserError(`${path} cannot be added: ${fault.en}.`, `无法添加 ${path}：${fault.zh}。`)
  if ([place.dir, join(place.sources, place.folder), realFolder(caller.home)].some(dir => isWithin(dir, path))) {
    throw new UserError(
      `${path} is in a folder of Daybook's own. A journal's Markdown files are searched already.`,
      `${path} 位于 Daybook 自己的文件夹中。日志里的 Markdown 文件已在搜索范围内。`,
    )
  }
  if (!canBeNamed(nameOf(path, place), place)) {
    throw new UserError(
      `${path} cannot be added: its name would be read as another path. Rename it.`,
      `无法添加 ${path}：它的名字会被读作另一个路径。请重命名。`,
    )
  }
  if (!namedFor(caller, place).some(named => named.holder === place.root && named.path === path)) {
    await caller.store.change(place.root, ({ settings }) => ({
      [SETTING]: [...new Set([...settings[SETTING], nameOf(path, place)])],
    }))
  }
  return documentsStatus(caller)
}

function namedAs(typed: string, caller: Caller, place: Place, all: Named[]): Named[] {
  const readings = readingsOf(typed, caller, place).map(path =>
    all.filter(named => named.path === path || named.path === realFolder(path)),
  )
  const found = [...readings, all.filter(named => named.typed === typed.trim())].find(some => some.length > 0)
  if (found) return found
  const names = all.map(named => named.typed).join(', ')
  throw new UserError(
    `${typed} was not added. ${names ? `These can be removed: ${names}.` : 'Nothing was.'}`,
    `没有添加过 ${typed}。${names && `可以移除的有：${names}。`}`,
  )
}

/** Stops searching what was named, in this project. Its files stay as they are. */
export async function removeDocuments(caller: Caller, typed: string): Promise<DocumentsStatus> {
  const { store } = caller
  const place = await projectPlace(caller)
  const all = namedFor(caller, place)
  for (const { typed: item, holder } of namedAs(typed, caller, place, all)) {
    await store.change(holder, ({ settings }) => {
      const rest = settings[SETTING].filter(other => other !== item)
      const hidesGlobal = store.resolve().settings[SETTING].length > 0
      return { [SETTING]: rest.length > 0 || hidesGlobal ? rest : undefined }
    })
  }
  // With nothing left, no later search would clear up.
  if (namedFor(caller, place).length === 0) await (await cacheFor(caller, place, all)).discard()
  return documentsStatus(caller)
}
