// Tells from a command or an edit alone what work it did. The workspace is never scanned.
import type { WorkEvent } from './events.ts'

const START = String.raw`(?:^|[;&|(\n{]|\b(?:sudo|xargs|then|do)\s|-exec\s)\s{0,40}`
const CHANGERS = [
  String.raw`(?:mv|cp|rm|rmdir|mkdir|touch|tee|patch|ln|truncate|unzip|rsync|del|move|copy|ren|apply_patch)(?![\w-])`,
  String.raw`(?:sed|perl)\s[^;&|\n]{0,200}?(?<=\s)(?:-[a-zA-Z]{0,4}i|--in-place)`,
  String.raw`git\s+(?:apply|am|merge|rebase|revert|cherry-pick|mv|rm|restore|checkout --)(?![\w-])`,
  String.raw`(?:(?:cargo|go) fmt|ruff format|black)(?![\w-]|.{0,200}--check)`,
  String.raw`(?:npm|pnpm|yarn|bun|cargo|uv|poetry)\s+(?:add|remove|uninstall|(?:i|install)\s+(?:-\S+\s+)*[a-z@])`,
  String.raw`(?:(?:Set|Add|Clear)-Content|Out-File|(?:New|Remove|Move|Copy|Rename)-Item)\b`,
].join('|')
const CHANGES = new RegExp(
  String.raw`${START}(?:${CHANGERS})|\s--(?:write|fix)(?![\w-])|(?<![=<>-])>{1,2}\s{0,5}(?![\s&>=]|/dev/|\$null|nul\b)`,
  'i',
)
/** A script given inline that writes a file. */
const INTERPRETER = /\b(?:python3?|node)\s+(?:-[ce]?\s|<<)/
const SCRIPT_WRITES = /\b(?:writeFile(?:Sync)?|write_text|write_bytes)\(|\bopen\([^()\n]{1,200},\s*["'][wa]b?["']/
const SCRATCH = /(?:>{1,2}\s*|\b(?:mkdir|rm|touch|tee)\s+(?:-\w+\s+)*)["']?(?:\/tmp\/|\$TMPDIR|\$env:TEMP)[^\s;&|]*/gi

const COMMITS = new RegExp(
  String.raw`${START}(?:git(?:\.exe)?(?:\s+-c\s+\S+|\s+--[\w-]+(?:=\S+)?){0,9}|jj|hg|svn)\s+commit(?![\w-]|[^;&|\n]{0,200}--(?:dry-run|help))`,
  'i',
)

/** The work of a shell command that succeeded. */
export function commandWork(whole: string): WorkEvent[] {
  const command = whole.slice(0, 20_000)
  const unquoted = command
    .replace(SCRATCH, '')
    .replace(/(<<-?\s*["']?(\w+)["']?.*)\n[^]*?\n\2\b/g, '$1')
    .replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, 'x')
  const work: WorkEvent[] = []
  if ((INTERPRETER.test(command) && SCRIPT_WRITES.test(command)) || CHANGES.test(unquoted))
    work.push({ type: 'edited', size: 'ordinary' })
  if (COMMITS.test(unquoted)) work.push({ type: 'committed' })
  return work
}

/** In characters: about a word, and about a page. */
const SLIGHT = 12
const LARGE = 1500

/** The work of an edit that put `after` in the place of `before`, which is empty for new text. */
export function editWork(before: string, after: string): WorkEvent {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && before[head] === after[head]) head++
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const changed = Math.max(before.length, after.length) - head - tail
  return { type: 'edited', size: changed >= LARGE ? 'large' : before && changed <= SLIGHT ? 'slight' : 'ordinary' }
}
