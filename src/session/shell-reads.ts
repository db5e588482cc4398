// Guesses the files that a command reads. A wrong guess is harmless: it names no file, or one that no entry cites.
import { posix, win32 } from 'node:path'

const names = (list: string): Set<string> => new Set(list.split(' '))

const READERS = names('cat tac head tail less more bat nl diff type get-content gc import-csv')
/** Their first argument is a pattern or a program. */
const FILTERS = names('sed awk grep egrep rg ag jq yq select-string sls findstr')
const GIT_READERS = names('show diff blame log')
const MOVERS = names('cd chdir pushd set-location sl push-location')
const SHELLS = names('bash sh zsh pwsh powershell cmd')
const BEFORE_PROGRAM = /^(?:sudo|time|command|if|then|else|do|!|\$?\w+=.*|\$\w+|=)$/
const MOST_FILES = 20

const HERE_DOCUMENT = /<<-?\s*["']?(\w+)["']?(.*)\n[^]*?\n\s*\1\b/g
/** A comment, a redirection of output with its target, a separator, or a word. */
const TOKEN = /#.*|\d?>+&?\s*[^\s;&|()]*|([;&|(){}\n])|((?:'[^']*'|"(?:\\"|[^"])*"|\\ |[^\s;&|(){}<>,'"])+)/g

/** A backslash escapes only a space or a quote, since on Windows it parts folders. */
const unquoted = (word: string): string =>
  word.replace(/'([^']*)'|"((?:\\"|[^"])*)"|\\( )/g, (_, single, double, space) =>
    double === undefined ? (single ?? space) : double.replaceAll('\\"', '"'),
  )

function simpleCommands(script: string): string[][] {
  const commands: string[][] = [[]]
  const joined = script.replace(HERE_DOCUMENT, '$2').replace(/[\\`]\r?\n/g, ' ')
  for (const [, separator, word] of joined.matchAll(TOKEN)) {
    const words = commands.at(-1)!
    if (separator) commands.push([])
    else if (word && (words.length > 0 || !BEFORE_PROGRAM.test(word))) words.push(unquoted(word))
  }
  return commands
}

function resolved(folder: string, given: string): string {
  if (!/^(?:[a-z]:|\\\\)/i.test(folder)) return posix.resolve(folder, given.replaceAll('\\', '/'))
  // Git Bash writes `C:\a` as `/c/a`.
  return win32.resolve(folder, given.replace(/^\/([a-z])\//i, '$1:/'))
}

function operandsOf(program: string, args: string[]): string[] {
  const operands = args.filter(arg => !/^(?:[-+]|\d+$|\/[a-z]$)/i.test(arg))
  if (program === 'git')
    return GIT_READERS.has(operands[0]!) ? operands.slice(1).map(arg => arg.replace(/^[^:]{2,}:/, '')) : []
  if (!FILTERS.has(program)) return READERS.has(program) || MOVERS.has(program) ? operands : []
  const named = args.findIndex(arg => /^-(?:literal)?path$/i.test(arg))
  return named < 0 ? operands.slice(1) : args.slice(named + 1, named + 2)
}

/** The absolute paths that `command`, started in `cwd`, seems to read. Nothing is run, and the disk is not asked. */
export function filesReadBy(command: string, cwd: string): string[] {
  const files: string[] = []
  let folder = cwd
  for (const [first = '', ...args] of simpleCommands(command.slice(0, 20_000))) {
    const program = win32.basename(first.toLowerCase(), '.exe')
    const script = SHELLS.has(program) ? args.findIndex(arg => /^(?:-l?c|-command|\/c)$/i.test(arg)) : -1
    if (script >= 0) files.push(...filesReadBy(args.slice(script + 1).join(' '), folder))
    const paths = operandsOf(program, args)
      .filter(operand => /^[^*?$|\n]{1,300}$/.test(operand))
      .map(operand => resolved(folder, operand))
    if (MOVERS.has(program)) folder = paths[0] ?? folder
    else files.push(...paths)
  }
  return [...new Set(files)].slice(0, MOST_FILES)
}
