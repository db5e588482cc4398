// Who the user is, and who wrote the entries that do not say so themselves. Both come from git, and are cached.
import { hash } from 'node:crypto'
import { homedir } from 'node:os'
import { join, posix } from 'node:path'
import { hasRepository, runGit } from '../git/repository.ts'
import { readTextIfPresent, replaceFile, signatureAt } from '../shared/files.ts'
import type { Caller } from './caller.ts'
import { timed } from './format/day.ts'
import { readDayText } from './format/read.ts'
import { dateOfPath } from './format/names.ts'
import type { Journal } from './journal.ts'
import { checkoutOf, type Checkout } from './location/project.ts'
import type { Entry } from './types.ts'

const CACHE_FILE = 'authors.json'
/** The name under which Daybook commits where git has none. */
const NOBODY = 'Daybook'

/** What git says about authors, as it is cached. */
interface Known {
  /** The files that this was read from, with their signatures then. A change in one outdates it. */
  files: [path: string, signature: string][]
  /** Every `user.name` in git's settings; the last is in force. */
  names: string[]
  /** The names that commits give to the user's addresses. */
  aliases: string[]
  /** The user's names and addresses, and the last commit read for them. */
  identity: string
  head?: string
  /** By `keyOf`, the others who first committed an entry. */
  committers: Record<string, string>
}

/** Who the user is, and who wrote each entry. */
export interface Authors {
  /** The name that new entries get. */
  own?: string
  isMe(name: string): boolean
  /** The entry's author. Nothing for one of the user's own that stores no name. */
  of(entry: Entry): string | undefined
}

/** Two people may type the same heading on one day, each in a file of their own. */
const keyOf = (date: string, file: string, { time, title }: Pick<Entry, 'time' | 'title'>): string =>
  hash('sha1', `${date} ${time ?? posix.basename(file)} ${title}`).slice(0, 12)

const gitText = async (args: string[], input?: string): Promise<string> =>
  (await runGit(args, { input }).catch(() => '')).toString()

/** The keys of the entries that one file's patch adds, less those that it only changes. */
function keysAddedIn(patch: string): string[] {
  const file = /^\+\+\+ b\/(.*?)\t?$/m.exec(patch)?.[1] ?? ''
  const date = dateOfPath(file)
  const hunks = date ? patch.split(/^@@.*\n/m).slice(1) : []
  const entriesWith = (sign: string, hunk: string): Pick<Entry, 'time' | 'title'>[] =>
    readDayText(
      hunk
        .split('\n')
        .filter(line => line[0] === sign)
        .map(line => line.slice(1))
        .join('\n'),
    ).blocks.map(timed)
  // An edited title keeps its time. A hand-typed entry has none, so there any replaced line counts as an edit.
  const editedTimes = new Set(hunks.flatMap(hunk => entriesWith('-', hunk)).map(({ time }) => time))
  return hunks
    .flatMap(hunk => entriesWith('+', hunk).filter(({ time }) => (time ? !editedTimes.has(time) : !/^-/m.test(hunk))))
    .map(entry => keyOf(date!, file, entry))
}

const addedEntries = (patch: string): [commit: string, keys: string[]][] =>
  patch
    .split(/^(?=[\da-f]{40,64}$)/m)
    .map(commit => [commit.split('\n', 1)[0]!, commit.split(/^diff --git /m).flatMap(keysAddedIn)])

/** The user's names and addresses in git's settings for the project and the journal, and the files that may set them. */
async function readGitUser(
  dir: string,
  project: Checkout | undefined,
): Promise<{ names: string[]; addresses: string[]; configFiles: string[] }> {
  const ownConfig = join(dir, '.git', 'config')
  const flags = [`--git-dir=${project?.gitDir ?? join(dir, '.git')}`, '-c', `include.path=${ownConfig}`]
  const settings = await gitText([...flags, 'config', '--list', '--show-origin', '-z'])
  const valuesOf = (key: string): string[] =>
    [...settings.matchAll(new RegExp(`\0${key}\n([^\0]+)`, 'g'))].map(match => match[1]!.trim())
  return {
    names: valuesOf('user.name'),
    addresses: valuesOf('user.email').map(address => address.toLowerCase()),
    configFiles: [
      ...[...settings.matchAll(/(?:^|\0)file:([^\0]+)/g)].map(match => match[1]!),
      process.env.GIT_CONFIG_GLOBAL ?? join(homedir(), '.gitconfig'),
      join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'git', 'config'),
      ownConfig,
    ],
  }
}

/** The repository that holds the journal's commits: its own, or else the project's. */
interface CommitSource {
  /** git's arguments before the command, and those after it that limit it to the journal. */
  flags: string[]
  pathspec: string[]
  /** Others' commits arrive only by a fetch or a merge, which change one of these. */
  arrivalFiles: string[]
}

function commitSourceOf(dir: string, project: Checkout | undefined): CommitSource | undefined {
  if (hasRepository(dir)) {
    const names = ['FETCH_HEAD', 'ORIG_HEAD', 'packed-refs', 'refs/remotes/origin', 'reftable']
    const gitDir = join(dir, '.git')
    return { flags: [`--git-dir=${gitDir}`], pathspec: [], arrivalFiles: names.map(name => join(gitDir, name)) }
  }
  return (
    project && {
      flags: ['-C', dir, `--git-dir=${project.gitDir}`, `--work-tree=${project.root}`],
      pathspec: ['--', '.'],
      arrivalFiles: [join(project.gitDir, 'logs/HEAD')],
    }
  )
}

type Commit = [id: string, name: string, address: string]

/** The commits in `range`, oldest first. Nothing if git cannot list them. */
async function commitsIn({ flags, pathspec }: CommitSource, range: string): Promise<Commit[] | undefined> {
  const args = [...flags, 'log', '--reverse', '--no-merges', '--format=%H%x00%an%x00%ae', range, ...pathspec]
  const log = await runGit(args).catch(() => undefined)
  return log
    ?.toString()
    .split('\n')
    .filter(Boolean)
    .map(line => line.split('\0') as Commit)
}

/** By `keyOf`, the author of the first of `commits` that adds each entry. */
async function firstCommitters({ flags, pathspec }: CommitSource, commits: Commit[]): Promise<Known['committers']> {
  if (commits.length === 0) return {}
  const names = new Map(commits.map(([id, name]) => [id, name]))
  const diff = ['diff-tree', '--stdin', '-r', '-p', '-U0', '--root', '-M', '--no-ext-diff', '--no-textconv']
  const patch = await gitText([...flags, ...diff, ...pathspec], [...names.keys(), ''].join('\n'))
  const committers: Known['committers'] = {}
  for (const [commit, keys] of addedEntries(patch)) for (const key of keys) committers[key] ??= names.get(commit)!
  return committers
}

/** Asks git about the authors. Commits that `old` has covered are not read again. */
async function readFromGit({ place }: Journal, old: Known | undefined): Promise<Known> {
  const project = place.personal ? undefined : checkoutOf(place.sources)
  const source = commitSourceOf(place.dir, project)
  const { names, addresses, configFiles } = await readGitUser(place.dir, project)
  const paths = new Set([...configFiles, ...(source?.arrivalFiles ?? [])])
  const files = [...paths].map((path): [string, string] => [path, signatureAt(path)])
  const identity = JSON.stringify([names, addresses])
  if (!source) return { files, names, identity, aliases: [], committers: {} }

  // Forgetting rewrites commits. The old head is then gone, and all are read again.
  const added = old?.identity === identity && old.head ? await commitsIn(source, `${old.head}..HEAD`) : undefined
  const base = added && old
  const commits = added ?? (await commitsIn(source, 'HEAD')) ?? []
  const ownNames = commits.filter(([, , address]) => addresses.includes(address.toLowerCase())).map(([, name]) => name)
  const aliases = [...new Set([...(base?.aliases ?? []), ...ownNames])]
  const byOthers = commits.filter(([, name]) => ![NOBODY, ...names, ...aliases].includes(name))
  const committers = { ...(await firstCommitters(source, byOthers)), ...base?.committers }
  return { files, names, aliases, identity, head: commits.at(-1)?.[0] ?? base?.head, committers }
}

function readCached(path: string): Known | undefined {
  try {
    const known: Known = JSON.parse(readTextIfPresent(path)!)
    return known.files.length > 0 && known.names && known.aliases && known.committers ? known : undefined
  } catch {
    return undefined
  }
}

const held = new WeakMap<Journal['cache'], Known>()

/** The authors of a journal, as the caller sees them. */
export async function authorsOf({ settings }: Caller, journal: Journal): Promise<Authors> {
  const path = join(journal.cache.dir, CACHE_FILE)
  let known = held.get(journal.cache) ?? readCached(path)
  if (!known?.files.every(([file, signature]) => signatureAt(file) === signature)) {
    known = await readFromGit(journal, known)
    await replaceFile(path, JSON.stringify(known), { flush: false, mode: 0o600 }).catch(() => {})
  }
  held.set(journal.cache, known)
  const { names, aliases, committers } = known
  const chosen = settings['journal.author']
  const mine = new Set([...names, ...aliases, ...(chosen ? [chosen] : [])])
  return {
    own: chosen ?? names.at(-1),
    isMe: name => !!journal.place.personal || mine.has(name),
    of: entry => entry.by ?? committers[keyOf(entry.date, entry.file, entry)],
  }
}
