// Agents start Daybook through one small script, so that an upgrade changes nothing in their settings.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ancestors } from '../../../journal/location/project.ts'
import { realFolder } from '../../../settings/store.ts'
import { isUsableNode } from '../../../shared/node-version.ts'
import { UserError } from '../../../shared/words.ts'
import { agentsFolder } from '../connections.ts'

/** Where the script is. */
export const launcherPath = (home: string): string => join(agentsFolder(home), 'daybook.cjs')

/** pnpm keeps each version in a folder of its own, behind a link that stays. */
const VERSIONED = /[/\\]\.pnpm[/\\][^/\\]+[/\\]node_modules(?=[/\\])/

/** The paths of this Daybook's command line, the one that outlasts an upgrade first. */
export function cliPaths(): string[] {
  const root = [...ancestors(fileURLToPath(import.meta.url))].find(dir => existsSync(join(dir, 'package.json')))!
  const cli = join(root, 'dist', 'cli.js')
  return [...new Set([cli.replace(VERSIONED, ''), cli])].filter(existsSync)
}

/** The script. It runs the Daybook that wrote it or, once that is gone, the one in a DSH profile. */
export function launcherText(home: string): string {
  return `// Written by "daybook connect". Starts the installed Daybook for Claude Code and Codex.
const { existsSync, readdirSync } = require('node:fs')
const { join } = require('node:path')
process.env.DSH_HOME = ${JSON.stringify(dirname(home))}
const profiles = join(process.env.DSH_HOME, 'profiles')
const inProfiles = () =>
  (existsSync(profiles) ? readdirSync(profiles) : []).map(name => join(profiles, name, 'node_modules/dsh-daybook/dist/cli.js'))
const cli = ${JSON.stringify(cliPaths())}.find(existsSync) ?? inProfiles().find(existsSync)
const isHook = process.argv[2] === 'hook'
if (cli && isHook) require(join(cli, '..', 'hook.cjs'))
else if (cli) import(require('node:url').pathToFileURL(cli))
else if (!isHook) throw new Error('Daybook is no longer installed here. Run "daybook connect" again.')
`
}

const NODE = process.platform === 'win32' ? 'node.exe' : 'node'
/** A project's own programs, and links that last for one shell. */
const PASSING = /node_modules|fnm_multishells/

function runsDaybook(node: string): boolean {
  try {
    return isUsableNode(
      execFileSync(node, ['-p', 'process.versions.node'], { timeout: 10_000, windowsHide: true }).toString(),
    )
  } catch {
    return false
  }
}

/** A Node that lasts: `earlier` while it runs, since Codex distrusts a changed hook. DSH itself may not run on one. */
export function chooseNode(earlier: string | undefined): string {
  if (earlier && runsDaybook(earlier)) return earlier
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .filter(dir => isAbsolute(dir) && !PASSING.test(dir))
    .map(dir => join(dir, NODE))
    .filter(path => existsSync(path))
  // A package manager's link outlives the version that it points at.
  const node =
    basename(process.execPath).toLowerCase() === NODE
      ? (onPath.find(path => realFolder(path) === realFolder(process.execPath)) ?? process.execPath)
      : onPath.find(runsDaybook)
  if (node) return node
  throw new UserError(
    'Connecting needs Node 26 or later on PATH. Install it, and try again.',
    '连接需要 PATH 中有 Node 26 或更高版本。请安装后重试。',
  )
}
