// Changes single values in an agent's JSON or TOML file, and leaves the rest of its text as it is.
import { isUtf8 } from 'node:buffer'
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as toml from '@decimalturn/toml-patch'
import * as jsonc from 'jsonc-parser'
import { isRecord } from '../../../settings/layers.ts'
import { realFolder } from '../../../settings/store.ts'
import { kindAt, signatureAt } from '../../../shared/files.ts'
import { explain, UserError } from '../../../shared/words.ts'

type Key = string | number
type Content = Record<string, unknown>

/** Puts `value` at `path`. Without a value, it removes what is there. */
export interface Edit {
  path: Key[]
  value?: unknown
}

/** An agent's file as it was read. A missing one has no text and empty content. */
export interface SettingsFile {
  path: string
  signature: string
  text?: string
  content: Content
}

const BOM = '\ufeff'

/** The error for a file that Daybook will not change. */
export const unusable = (path: string, cause: string): UserError =>
  new UserError(
    `${path} cannot be used (${cause}), so nothing was changed. Mend it, and try again.`,
    `无法使用 ${path}（${cause}），因此未作任何更改。请修正后重试。`,
  )

function parseJson(text: string): unknown {
  const errors: jsonc.ParseError[] = []
  const content: unknown = jsonc.parse(text, errors, { allowEmptyContent: true })
  const [first] = errors
  if (!first) return content === undefined ? {} : content
  throw new Error(`${jsonc.printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split('\n').length}`)
}

/** The library's own removal takes the neighbours' comments with it. */
function withoutJsonValue(text: string, path: Key[]): string {
  const value = jsonc.findNodeAtLocation(jsonc.parseTree(text)!, path)!
  const node = value.parent!.type === 'property' ? value.parent! : value
  const siblings = node.parent!.children!
  const start =
    node.offset - /(?:\r?\n)?[ \t]*$/.exec(text.slice(Math.max(0, node.offset - 200), node.offset))![0].length
  const end = node.offset + node.length
  // Only a node that has its lines to itself takes a line break along, which might otherwise end a comment.
  const from = /^,?[ \t]*\r?\n/.test(text.slice(end)) ? start : node.offset
  const edits = [{ offset: from, length: end - from, content: '' }]
  const beforeComma = node === siblings.at(-1) ? siblings.at(-2) : node
  if (beforeComma) {
    const scanner = jsonc.createScanner(text, true)
    scanner.setPosition(beforeComma.offset + beforeComma.length)
    scanner.scan()
    edits.push({ offset: scanner.getTokenOffset(), length: 1, content: '' })
  }
  return jsonc.applyEdits(text, edits)
}

function editedJson(text: string, { path, value }: Edit): string {
  if (value === undefined) return withoutJsonValue(text, path)
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent[0] === ' ' ? indent.length : 4 }
  return jsonc.applyEdits(text, jsonc.modify(text, path, value, { formattingOptions }))
}

function parse(path: string, text: string): Content {
  const content: unknown = path.endsWith('.toml') ? toml.parse(text) : parseJson(text)
  if (!isRecord(content)) throw new Error('not an object')
  return content
}

/** Reads the file. Throws if it cannot be parsed. */
export function readSettingsFile(path: string): SettingsFile {
  try {
    const signature = signatureAt(path)
    if (!existsSync(path)) return { path, signature, content: {} }
    const bytes = readFileSync(path)
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('not saved as UTF-8')
    const text = bytes.toString()
    return { path, signature, text, content: parse(path, text.replace(/^\ufeff/, '')) }
  } catch (error) {
    // The lines after the first quote the file, which may hold keys.
    throw unusable(path, explain(error).en.split('\n')[0]!.replace(/:$/, ''))
  }
}

/** Throws if the file may not be replaced, as when it is read-only or a link that leads nowhere. */
export function requireWritable({ path, text }: SettingsFile): void {
  if (text === undefined && kindAt(path)) throw unusable(path, 'it is a link to a file that is missing')
  try {
    for (const one of [path, dirname(realFolder(path))].filter(existsSync)) accessSync(one, constants.W_OK)
    // An administrator has access to every file.
    if (text === undefined || statSync(path).mode & 0o200) return
  } catch {
    // The same cause.
  }
  throw unusable(path, 'it is read-only')
}

/** Whether a JSON file has comments. Neither agent reads such a file. */
export const hasComments = ({ path, text = '' }: SettingsFile): boolean =>
  path.endsWith('.json') && jsonc.stripComments(text, ' ') !== text

/** Whether it is Codex's file of hooks with a byte order mark, which Codex skips. */
export const hasHarmfulMark = ({ path, text = '' }: SettingsFile): boolean =>
  basename(path) === 'hooks.json' && text.startsWith(BOM)

function change(content: Content, { path, value }: Edit): void {
  let parent: Record<Key, unknown> = content
  for (const [at, key] of path.slice(0, -1).entries())
    parent = (parent[key] ??= typeof path[at + 1] === 'number' ? [] : {}) as Content
  const last = path.at(-1)!
  if (value !== undefined) parent[last] = value
  else if (Array.isArray(parent)) parent.splice(last as number, 1)
  else delete parent[last]
}

/** Whether two parsed values say the same, whatever objects their parsers made. */
export const isSameValue = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(structuredClone(a), structuredClone(b))

/** The library would write a new table on one line at the top, which a later `[table.part]` could not extend. */
function editedToml(text: string, [first]: Edit[], meant: Content): string {
  if (isRecord(first?.value)) {
    const table = `[${first.path.join('.')}]\n${toml.stringify(first.value)}`
    const appended = text + (text && '\n').concat(table).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n')
    try {
      if (isSameValue(toml.parse(appended), meant)) return appended
    } catch {
      // Its parent is an inline table.
    }
  }
  return toml.patch(text, meant)
}

/** The file's text after `edits`. Throws unless that text says just what was meant. */
export function editedText(file: SettingsFile, edits: Edit[]): string {
  const { path, text = '' } = file
  const mark = text.startsWith(BOM) ? BOM : ''
  const before = text.slice(mark.length)
  const meant = parse(path, before)
  for (const edit of edits) change(meant, edit)
  const after = path.endsWith('.toml')
    ? editedToml(before, edits, meant)
    : edits.reduce(editedJson, before.trim() ? before : '{}\n')
  if (!isSameValue(parse(path, after), meant)) throw unusable(path, 'a key is repeated, or laid out unusually')
  return hasHarmfulMark(file) ? after : mark + after
}
