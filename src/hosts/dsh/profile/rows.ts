// A DSH profile's plugin rows, composed from its files as the host does.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isSeq, parseDocument, type Document } from 'yaml'
import { isRecord, recordOf } from '../../../settings/layers.ts'
import { kindAt, readTextIfPresent } from '../../../shared/files.ts'
import { explain, UserError } from '../../../shared/words.ts'

/** One plugin in a profile's configuration. */
export interface Row {
  id: string
  name?: string
  config: Record<string, unknown>
  disabled: boolean
  /** The user's patch file that is applied last to this row. */
  patchFile: string
}

const PATCH = 'cordis.patch.yml'

function unreadable(path: string, error: unknown): UserError {
  const cause = explain(error).en.split('\n', 1)[0]
  return new UserError(`${path} cannot be read: ${cause}`, `无法读取 ${path}：${cause}`)
}

/** The YAML file as a document, which keeps its comments. */
export function readYaml(path: string, schema = 'core'): Document {
  const document = parseDocument(readTextIfPresent(path)?.replace(/\r\n?/g, '\n') ?? '', { logLevel: 'silent', schema })
  if (document.errors[0]) throw unreadable(path, document.errors[0])
  return document
}

/** The JSON file's object. */
export function readJson(path: string): Record<string, unknown> {
  try {
    return recordOf(JSON.parse(readTextIfPresent(path)?.trim() || '{}'))
  } catch (error) {
    throw unreadable(path, error)
  }
}

/** The names of DSH's profiles. */
export function profilesIn(dshHome: string): string[] {
  const dir = join(dshHome, 'profiles')
  return kindAt(dir)
    ? readdirSync(dir).filter(name => ['package.json', PATCH].some(file => kindAt(join(dir, name, file))))
    : []
}

function patchesIn(path: string): Record<string, unknown>[] {
  const document = readYaml(path)
  if (document.contents !== null && !isSeq(document.contents) && document.toJS() !== null)
    throw unreadable(path, 'it must be a list of rows')
  return ((document.toJS() ?? []) as unknown[]).filter(isRecord)
}

/** The rows of installed bundles, except the host's own. */
function bundlePatches(dir: string): Record<string, unknown>[] {
  const { bundles } = recordOf(recordOf(readJson(join(dir, 'package.json')).dsh).profile)
  const names = (Array.isArray(bundles) ? bundles : []).map(String).filter(name => !name.startsWith('@deepseek-ai/'))
  return names.flatMap(name => {
    const root = join(dir, 'node_modules', name)
    const { patch = PATCH } = recordOf(recordOf(readJson(join(root, 'package.json')).dsh).bundle)
    return [patch].flat().flatMap(file => patchesIn(join(root, String(file))))
  })
}

/** The plugins that a profile configures. */
export function rowsOf(dshHome: string, profile: string): Row[] {
  const dir = join(dshHome, 'profiles', profile)
  const own = join(dir, PATCH)
  const layers = [
    [bundlePatches(dir), own],
    [patchesIn(own), own],
    [patchesIn(join(dshHome, PATCH)), join(dshHome, PATCH)],
  ] as const
  const rows = new Map<string, Row>()
  for (const [patches, patchFile] of layers) {
    for (const { id, name, config, disabled } of patches.flatMap(patch =>
      Array.isArray(patch.insert) ? patch.insert.filter(isRecord) : [patch],
    )) {
      if (typeof id !== 'string') continue
      const row = rows.get(id) ?? { id, name: typeof name === 'string' ? name : undefined, config: {}, disabled: false }
      // A later `config` replaces the whole of an earlier one.
      rows.set(id, {
        ...row,
        patchFile,
        ...(config !== undefined && { config: recordOf(config) }),
        ...(disabled !== undefined && { disabled: disabled === true }),
      })
    }
  }
  return [...rows.values()]
}

/** The patch file with these rows switched off, and the user's comments kept. */
export function withRowsDisabled(path: string, ids: string[]): string {
  // Read as text, `007` and a 20-digit id are written back as they were.
  const document = readYaml(path, 'failsafe')
  if (!isSeq(document.contents)) {
    document.commentBefore ??= document.contents?.commentBefore ?? null
    document.contents = document.createNode([])
  }
  if (isSeq(document.contents)) document.contents.flow = false
  for (const id of ids) document.add(document.createNode({ id, disabled: 'true' }))
  const text = document.toString({ lineWidth: 0 })
  return readTextIfPresent(path)?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text
}
