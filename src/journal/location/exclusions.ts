// Keeps the journal out of the project's commits and packages, and our by-products out of the journal's.
import { appendFile, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import { kindAt, readTextIfPresent, TEMPORARY_PREFIX } from '../../shared/files.ts'
import { ANNALS_TITLE_LIST, PLAIN_TITLE_LIST } from '../format/title-list.ts'
import { runGit } from '../../git/repository.ts'
import type { Place } from './locate.ts'
import { checkoutOf, isHome } from './project.ts'
import { STATE_FILE } from './state.ts'

/** dsh-annals' diagnostic log. */
export const PROBE_FILE = '.dsh/annals-probe.jsonl'

/** These would carry an entry's old text into the commits. */
const EDITOR_LEFTOVERS = ['*~', '*.bak', '.*.sw?', '.DS_Store']

function missingLines(gitDir: string, patterns: string[]): { path: string; addition: string } | undefined {
  const path = join(gitDir, 'info', 'exclude')
  if ((kindAt(gitDir) ?? 'folder') !== 'folder' || kindAt(dirname(path)) === 'other' || kindAt(path) === 'other')
    return undefined
  const old = readTextIfPresent(path) ?? ''
  const lines = old.split(/\r?\n/)
  const missing = patterns.filter(pattern => !lines.includes(pattern))
  return missing.length > 0 ? { path, addition: `${lines.at(-1) ? '\n' : ''}${missing.join('\n')}\n` } : undefined
}

async function exclude(gitDir: string, patterns: string[]): Promise<void> {
  const missing = missingLines(gitDir, patterns)
  if (!missing) return
  await mkdir(dirname(missing.path), { recursive: true })
  await appendFile(missing.path, missing.addition)
}

/** Outside any repository the patterns wait in `.git/info/exclude`, which `git init` keeps. Nothing else can hide a nested repository. */
function projectPatterns(
  root: string,
  names: string[],
  evenBeforeInit: boolean,
): [gitDir: string, patterns: string[]] | undefined {
  const isBareClone = kindAt(join(root, 'HEAD')) && kindAt(join(root, 'objects'))
  if (isBareClone) return undefined
  const awaited = isHome(root) || !evenBeforeInit ? undefined : { root, commonDir: join(root, '.git') }
  const checkout = checkoutOf(root) ?? awaited
  const patternOf = (name: string): string =>
    `/${relative(checkout!.root, join(root, name))
      .replaceAll(sep, '/')
      .replace(/[\\*?[\]]/g, '\\$&')}`
  return checkout && [checkout.commonDir, names.map(patternOf)]
}

const ownFiles = ({ folder }: Place): string[] => [STATE_FILE, PROBE_FILE, ANNALS_TITLE_LIST, folder]

/** Whether the project's `info/exclude` needs no more lines for the journal and Daybook's files. */
export function isExcluded(place: Place): boolean {
  const project = projectPatterns(place.root, ownFiles(place), !place.personal)
  return !project || !missingLines(...project)
}

/** Adds the journal and Daybook's files to the project's `info/exclude`. With `names`, adds only those, and only in an existing repository. */
export async function excludeFromProject(place: Place, names?: string[]): Promise<void> {
  const project = projectPatterns(place.root, names ?? ownFiles(place), !names && !place.personal)
  if (project) await exclude(...project)
}

/** Keeps the title list, temporary files and editors' backups out of the journal's own commits. */
export const excludeByProducts = (gitDir: string): Promise<void> =>
  exclude(gitDir, [`/${PLAIN_TITLE_LIST}`, '/.npmignore', `${TEMPORARY_PREFIX}*`, '/.daybook-*', ...EDITOR_LEFTOVERS])

/** Gives the journal an `.npmignore`, since npm does not read `info/exclude`. */
export async function excludeFromPackages({ dir }: Place): Promise<void> {
  const path = join(dir, '.npmignore')
  if (!kindAt(path)) await writeFile(path, '*\n')
}

/** Whether the project's own repository tracks any file of the journal. */
export async function isTrackedByProject({ root, folder }: Place): Promise<boolean> {
  const checkout = checkoutOf(root)
  if (!checkout) return false
  const flags = ['-C', root, `--git-dir=${checkout.gitDir}`, `--work-tree=${checkout.root}`, '--literal-pathspecs']
  // Without git, or with a `.git` that is none, nothing is tracked.
  return (await runGit([...flags, 'ls-files', '--', folder]).catch(() => '')).length > 0
}
