// `.dsh/log-system.json`, where a workspace's decision is kept. dsh-annals reads and writes the same file.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { FORMATS, isOneOf, type Format } from '../../settings/choices.ts'
import { isRecord } from '../../settings/layers.ts'
import { isFolderName } from '../../settings/schema.ts'
import { kindAt, readTextIfPresent, replaceFile, TEMPORARY_PREFIX } from '../../shared/files.ts'
import { explain, UserError, words, type Words } from '../../shared/words.ts'
import { MARKER_FILE } from '../marker.ts'

/** The state file's path from the workspace's root. */
export const STATE_FILE = '.dsh/log-system.json'
/** The name of dsh-annals' journal folder, and Daybook's default in Chinese. */
export const ANNALS_FOLDER = '日志'

/** A workspace's decision about its journal. `problem` says why the state file was ignored. */
export interface State {
  decision?: 'enabled' | 'declined'
  folder?: string
  format?: Format
  problem?: Words
}

/** Whether the folder holds dsh-annals' script, which accepts only that plugin's layout. */
export const hasAnnalsChecker = (root: string, folder: string): boolean =>
  existsSync(join(root, folder, 'build-index.mjs'))

/** Whether Daybook keeps a journal in `dir`. One without a marker is known by its repository's exclusions. */
export const isDaybookFolder = (dir: string): boolean =>
  kindAt(join(dir, MARKER_FILE)) === 'file' ||
  (kindAt(join(dir, '.git/info/exclude')) === 'file' &&
    readTextIfPresent(join(dir, '.git/info/exclude'))!.includes(TEMPORARY_PREFIX))

const MOST_FOLDERS = 200

/** The name of the one journal directly under `root`. Of several, none is surely this workspace's. */
function daybookFolderIn(root: string): string | undefined {
  const holdsJournal = (name: string): boolean => {
    try {
      return kindAt(join(root, name)) === 'folder' && isDaybookFolder(join(root, name))
    } catch {
      return false
    }
  }
  const usual = ['daybook', ANNALS_FOLDER].find(holdsJournal)
  if (usual || !existsSync(join(root, '.git'))) return usual
  const found = readdirSync(root).filter(isFolderName).slice(0, MOST_FOLDERS).filter(holdsJournal)
  return found.length === 1 ? found[0] : undefined
}

function readFields(root: string): Record<string, unknown> | undefined {
  const path = join(root, STATE_FILE)
  const kind = kindAt(path)
  if (!kind) return undefined
  if (kind !== 'file' || kindAt(join(root, '.dsh')) !== 'folder') throw new Error('it is a link, or not a file')
  const fields: unknown = JSON.parse(readTextIfPresent(path) ?? '')
  if (!isRecord(fields) || !isOneOf(['enabled', 'declined'], fields.state))
    throw new Error('"state" must be "enabled" or "declined"')
  if (fields.folder !== undefined && !(typeof fields.folder === 'string' && isFolderName(fields.folder))) {
    throw new Error('"folder" must be one folder name')
  }
  return fields
}

/** Reads the state file, or infers the state from a journal that is there. An unusable file is reported in `problem`. */
export function readState(root: string): State {
  const state: State = {}
  try {
    const fields = readFields(root)
    state.decision = fields?.state as State['decision']
    state.folder = fields?.folder as State['folder']
    if (isOneOf(FORMATS, fields?.format)) state.format = fields.format
  } catch (error) {
    const [path, cause] = [join(root, STATE_FILE), explain(error).en]
    state.problem = words(
      `${path} is ignored: ${cause}. Mend or delete it.`,
      `已忽略 ${path}：${cause}。请修正或删除该文件。`,
    )
  }
  if (!state.decision && hasAnnalsChecker(root, ANNALS_FOLDER)) state.decision = 'enabled'
  // `git clean` takes the state file, and leaves the journal.
  const folder = state.decision ? undefined : daybookFolderIn(root)
  return folder ? { ...state, decision: 'enabled', folder } : state
}

/** Throws if `.dsh` is a file or a link, which could lead a write out of the workspace. */
export function requireOwnDshFolder(root: string): void {
  const dir = join(root, '.dsh')
  if ((kindAt(dir) ?? 'folder') !== 'folder') {
    throw new UserError(
      `${dir} is a link or a file; Daybook writes only into a real folder.`,
      `${dir} 是链接或文件；Daybook 只写入真实的文件夹。`,
    )
  }
}

/** Saves the state file, keeping the fields that Daybook does not know. */
export async function writeState(
  root: string,
  { decision, folder, format, problem }: State,
  now: number,
): Promise<void> {
  requireOwnDshFolder(root)
  const kept = problem ? {} : readFields(root)
  const fields = {
    version: 1,
    ...kept,
    state: decision,
    at: new Date(now).toISOString(),
    workspace: root,
    folder,
    format,
  }
  await replaceFile(join(root, STATE_FILE), `${JSON.stringify(fields, null, 2)}\n`)
}
