// Tells from a tool call alone whether it changed files. The workspace is never scanned.

const EDITORS = new Set(['write', 'edit', 'apply_patch', 'str_replace_editor'])
const SHELLS = new Set(['bash', 'pwsh'])

const START = String.raw`(?:^|[;&|(\n{]|\b(?:sudo|xargs|then|do)\s|-exec\s)\s{0,40}`
const CHANGERS = [
  String.raw`(?:mv|cp|rm|rmdir|mkdir|touch|tee|patch|ln|truncate|unzip|rsync|del|move|copy|ren|apply_patch)(?![\w-])`,
  String.raw`(?:sed|perl)\s[^;&|\n]{0,200}?(?<=\s)(?:-[a-zA-Z]{0,4}i|--in-place)`,
  String.raw`git\s+(?:commit|apply|am|merge|rebase|revert|cherry-pick|mv|rm|restore|checkout --)(?![\w-])`,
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

function commandChangesFiles(whole: string): boolean {
  const command = whole.slice(0, 20_000)
  const unquoted = command
    .replace(SCRATCH, '')
    .replace(/(<<-?\s*["']?(\w+)["']?.*)\n[^]*?\n\2\b/g, '$1')
    .replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, 'x')
  return (INTERPRETER.test(command) && SCRIPT_WRITES.test(command)) || CHANGES.test(unquoted)
}

/** For a call that succeeded. */
export function changesFiles(tool: string, { command }: Record<string, unknown>): boolean {
  if (SHELLS.has(tool)) return typeof command === 'string' && commandChangesFiles(command)
  return EDITORS.has(tool) && command !== 'view'
}
