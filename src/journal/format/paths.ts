// Tells a path from a command, an identifier, a placeholder or prose.
import { posix } from 'node:path'

/** A file or folder that a text cites. */
export interface PathReference {
  /** With `/`, and without a leading `./`, a closing `/` or a place in the file. */
  path: string
  /** Another reading, which wins if it exists: all of a text with spaces, or a link from the citing file's folder. */
  alternative?: string
  /** It may be no path at all, so it counts only if it is found. */
  doubtful?: true
}

/** With one of these, even a bare name is a file: `app.ts` is, `user.name` may not be. */
const WELL_KNOWN = new Set(
  `json jsonl jsonc md mdx mjs cjs js jsx ts tsx mts cts vue svelte ps1 psm1 cmd bat sh txt yml yaml toml ini cfg conf
  xml py rb go rs java kt swift c h cc cpp hpp cs php lua sql csv tsv html css scss svg png jpg jpeg gif webp pdf docx
  xlsx pptx zip 7z gz exe dll log proto ipynb gradle`.split(/\s+/),
)

const PLACEHOLDER = /YYYY|XXXX|<[^>]*>|\.\.\.|…|:\/\/|[*?|{}$=]/

/** A pattern for how web frameworks start the names of routes: `[id]`, `[[...slug]]`, `(auth)/`, `+page.ts`, `$id`. */
export const ROUTE = `(?:${[
  String.raw`(?<=[/\\])\[\[?(?:\.{3})?[a-z][\w=-]{0,60}\]\]?(?=[/\\]|\.[a-z])`,
  String.raw`(?<=[/\\])\([a-z][\w-]{0,60}\)(?=[/\\])`,
  String.raw`(?<=[/\\])\+(?=[a-z]{1,20}\.[a-z])`,
  String.raw`(?<=[/\\.])\$(?=[a-z])`,
].join('|')})`
const ROUTES = new RegExp(ROUTE, 'g')

const hasPlaceholder = (text: string): boolean => PLACEHOLDER.test(text) && PLACEHOLDER.test(text.replace(ROUTES, ''))

const extensionOf = (path: string): string | undefined =>
  /\.((?=\d*[a-z])[a-z\d]{1,12})$/i.exec(path)?.[1]?.toLowerCase()

/** Whether `path` ends in a name that is worth looking for in every folder. */
export const namesFile = (path: string): boolean =>
  WELL_KNOWN.has(extensionOf(path) ?? '') && !/^(?:console|logger|math)\.log$|^\.\w+$/i.test(path)

/** `:30`, `:30–58`, `:12:5`, `:3,9`, `#L30-L58`, and after an extension `#usage`, `::test_x` or `(12,5)`. */
const PLACE_IN_FILE =
  /(?:[:：]L?\d+|#L\d+)(?:[-–—~～:,C]L?\d+){0,20}$|(?<=\.[a-z]{1,5})(?:#[^/.]*|::[\w:]+|\(\d+(?:,\d+)?\))$/

/** A path as people type it, in the form of `PathReference.path`. */
export const tidyPath = (text: string): string =>
  text
    .replaceAll('\\', '/')
    .replace(/^["']|["']?[。，、；：,.;:!]{0,3}$/g, '')
    .replace(PLACE_IN_FILE, '')
    .replace(/(?<=.)\/{2,}/g, '/')
    .replace(/^(?:\.\/)+|(?<=[^/:])\/$/g, '')

function readToken(token: string): PathReference | undefined {
  const path = tidyPath(token)
  const extension = extensionOf(path)
  if (hasPlaceholder(token) || /^-|^@.*\d$/.test(path)) return undefined
  // `$id` may be a route or a shell's variable.
  if (path.includes('$')) return { path, doubtful: true }
  if (/[^./\\][/\\]$/.test(token)) return { path, doubtful: true }
  if (path.includes('/')) return extension ? { path } : /[\p{L}\d]$/u.test(path) ? { path, doubtful: true } : undefined
  if (/[()[\]]/.test(path) && !WELL_KNOWN.has(extension ?? '')) return undefined
  if (extension) return namesFile(path) ? { path } : { path, doubtful: true }
  return /^(?:[A-Z][a-z]+file|[A-Z]{6,})$/.test(path) ? { path, doubtful: true } : undefined
}

/** `node tools/x.mjs`, `./run.sh a.json` and `Get-Content a.txt` are commands; `My Files/a.txt` is a path. */
const isCommand = ([first = '', ...rest]: string[]): boolean =>
  /^(?:[a-z][\w+-]*|[A-Z][a-z]+-[A-Z]\w+|[&$>.])$/.test(first) ||
  WELL_KNOWN.has(extensionOf(tidyPath(first)) ?? '') ||
  rest.some(token => /^(?:--?\w|["'|&>]|\.{0,2}\/)/.test(token))

/** The path that the text of a code span names, if any. */
export function readPath(text: string): PathReference | undefined {
  if (!/\s/.test(text)) return readToken(text)
  const tokens = text.match(/"[^"]+"|'[^']+'|\S+/g) ?? []
  const whole = extensionOf(tidyPath(text)) ? readToken(text) : undefined
  const last = tokens
    .map(token => readToken(token.replace(/^--?[\w-]+=/, '')))
    .findLast(found => found && !found.doubtful)
  const [likely, other] = whole && !isCommand(tokens) ? [whole, last] : [last, whole]
  if (!likely) return other && { ...other, doubtful: true }
  return other && other.path !== likely.path && likely === last ? { ...likely, alternative: other.path } : likely
}

const IN_PATH = String.raw`[\p{L}\p{N}_.@~/\\-]`
/** The characters around a slash or an extension's dot. Starting there and looking back is faster than trying every word. */
const PATH_RUN = new RegExp(
  String.raw`(?:[/\\]|\.[a-zA-Z])(?<=((?:\b[A-Za-z]:(?=[/\\]))?${IN_PATH}{1,300}))(${IN_PATH}*(?:${ROUTE}${IN_PATH}*){0,20})`,
  'gu',
)
const FRAMEWORK = /^(?:Node|Next|Nuxt|Vue|React)\.js$/
const LONGEST_PATH = 300

/** Chinese runs on into a path without a space, and may be part of one too, so both readings are kept. */
function readingsOf(run: string): string[] {
  if (!/[^ -~]/.test(run)) return [run]
  return run.split(/(?<=\w\.[a-z]{1,5}|[^ -~]\.[a-z]{1,5})(?=[^ -~])/).flatMap(part => {
    const pieces = part.split(/[^ -~]+/).filter(piece => /^(?:\.+[/\\])*\.?\w/.test(piece))
    if (!namesFile(part)) return pieces
    // The `docs/` of `docs/设计.md` does not cite the folder.
    return [part.replace(/^[^ -~]+(?=[\w.]+[/\\])/, ''), ...pieces.filter(piece => !/[/\\]$/.test(piece))]
  })
}

/** What may be paths in running text. All are doubtful, since `and/or` looks like one. */
export function barePathsIn(prose: string): PathReference[] {
  const found: PathReference[] = []
  for (let match; (match = PATH_RUN.exec(prose));) {
    const run = match[1]! + match[2]!
    for (const reading of run.length < LONGEST_PATH ? readingsOf(run) : []) {
      const path = readToken(reading)?.path ?? ''
      const plausible = /[/\\]/.test(reading) ? /[a-z]/i.test(path) : namesFile(path) && !FRAMEWORK.test(path)
      if (plausible) found.push({ path, doubtful: true })
    }
  }
  return found
}

function decoded(target: string): string {
  try {
    return decodeURIComponent(target)
  } catch {
    // A `%` of the file's own name.
    return target
  }
}

/** A link starts from the folder of the file that it is in, though agents often write it from the workspace's root. */
function linkedFrom(file: string, written: string): PathReference {
  if (/^(?:[a-z]:)?\/|^~/i.test(written))
    return /^\/[^/]/.test(written) ? { path: written, alternative: written.slice(1) } : { path: written }
  const beside = posix.join(posix.dirname(file), written)
  return written.startsWith('../') || beside === written ? { path: beside } : { path: written, alternative: beside }
}

/** The path that a Markdown link in `file` leads to. Nothing for a URL or an anchor. */
export function readLink(target: string, file: string): PathReference | undefined {
  const written = tidyPath(decoded(target.replace(/[#?].*/, '')))
  if (!written || /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(written) || hasPlaceholder(written)) return undefined
  // `/guide/intro` and `example.com/a.html` are pages of a site.
  const sure = namesFile(written) && !/^(?:\/|[\w-]+\.[\w.-]+\/)/.test(written)
  return { ...linkedFrom(file, written), ...(!sure && { doubtful: true }) }
}

/** The file that a wiki link in `file` names. It is doubtful, since people link to pages that they have yet to write. */
export const readWikiLink = (name: string, file: string): PathReference => ({
  ...linkedFrom(file, tidyPath(namesFile(name) ? name : `${name}.md`)),
  doubtful: true,
})
