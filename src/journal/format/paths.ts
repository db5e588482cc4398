// Tells a path in backticks from a command, an identifier or a placeholder.

export interface PathReference {
  /** With `/`, and without a leading `./` or a line number. */
  path: string
  /** The other reading of text with spaces, which wins if it exists. */
  alternative?: string
  /** As likely an identifier as a file, so it counts only if the file exists. */
  doubtful?: true
}

/** With one of these, even a bare name is a file: `app.ts` is, `user.name` may not be. */
const WELL_KNOWN = new Set(
  `json jsonl jsonc md mdx mjs cjs js jsx ts tsx mts cts vue svelte ps1 psm1 cmd bat sh txt yml yaml toml ini cfg conf
  xml py rb go rs java kt swift c h cc cpp hpp cs php lua sql csv tsv html css scss svg png jpg jpeg gif webp pdf docx
  xlsx pptx zip 7z gz exe dll log proto ipynb gradle`.split(/\s+/),
)

const PLACEHOLDER = /YYYY|XXXX|<[^>]*>|\.\.\.|…|:\/\/|[*?|{}$=]/

const extensionOf = (path: string): string | undefined =>
  /\.((?=\d*[a-z])[a-z\d]{1,12})$/i.exec(path)?.[1]?.toLowerCase()

export const tidyPath = (text: string): string =>
  text
    .replaceAll('\\', '/')
    .replace(/^["']|["']?[。，、；：,.;:!]{0,3}$/g, '')
    .replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, '')
    .replace(/(?<=.)\/{2,}/g, '/')
    .replace(/^(?:\.\/)+/, '')

function readToken(token: string): PathReference | undefined {
  const path = tidyPath(token)
  const extension = extensionOf(path)
  if (PLACEHOLDER.test(token) || /^-|^@.*\d$/.test(path)) return undefined
  if (path.includes('/')) return extension ? { path } : /[\p{L}\d]$/u.test(path) ? { path, doubtful: true } : undefined
  if (/[()[\]]/.test(path) && !WELL_KNOWN.has(extension ?? '')) return undefined
  if (extension)
    return WELL_KNOWN.has(extension) && !/^(?:console|logger|math)\.log$|^\.\w+$/i.test(path)
      ? { path }
      : { path, doubtful: true }
  return /^(?:[A-Z][a-z]+file|[A-Z]{6,})$/.test(path) ? { path, doubtful: true } : undefined
}

/** `node tools/x.mjs`, `./run.sh a.json` and `Get-Content a.txt` are commands; `My Files/a.txt` is a path. */
const isCommand = ([first = '', ...rest]: string[]): boolean =>
  /^(?:[a-z][\w+-]*|[A-Z][a-z]+-[A-Z]\w+|[&$>.])$/.test(first) ||
  WELL_KNOWN.has(extensionOf(tidyPath(first)) ?? '') ||
  rest.some(token => /^(?:--?\w|["'|&>]|\.{0,2}\/)/.test(token))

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
