// Who the user is, and who wrote the entries that do not say so themselves. Both come from git, and are cached.
import { hash } from 'node:crypto'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { hasRepository, runGit } from '../git/repository.ts'
import { readTextIfPresent, replaceFile, signatureAt } from '../shared/files.ts'
import type { Caller } from './caller.ts'
import { readDayText } from './format/read.ts'
import { dateOfPath } from './format/names.ts'
import type { Journal } from './journal.ts'
import { checkoutOf } from './location/project.ts'
import type { Entry } from './types.ts'

const CACHE_FILE = 'authors.json'
/** The name under which Daybook commits where git has none. */
const NOBODY = 'Daybook'

interface Known {
  /** The files that it was learnt from, and their signatures then. */
  files: [path: string, signature: string][]
  /** git's `user.name`, the one in force last, and every name that commits give to the user's addresses. */
  names: string[]
  aliases: string[]
  /** The user's names and addresses, and the last commit read for them. */
  identity: string
  head?: string
  /** By `keyOf`, the others who first committed an entry. */
  committers: Record<string, string>
}

export interface Authors {
  /** The name that new entries get. */
  own?: string
  isMe(name: string): boolean
  /** Nothing for the user's own older entries. */
  of(entry: Entry): string | undefined
}

const keyOf = (date: string, title: string): string => hash('sha1', `${date} ${title}`).slice(0, 12)

const gitText = async (args: string[], input?: string): Promise<string> =>
  (await runGit(args, { input }).catch(() => '')).toString()

/** The keys of the entries that each commit of a patch adds, less those that it only changes. */
function addedEntries(patch: string): [commit: string, keys: string[]][] {
  return patch.split(/^(?=[\da-f]{40,64}$)/m).map(commit => {
    const keysWith = (sign: string): string[] =>
      commit.split(/^diff --git /m).flatMap(file => {
        const date = dateOfPath(/^\+\+\+ b\/(.*?)\t?$/m.exec(file)?.[1] ?? '')
        const lines = file
          .slice(file.indexOf('\n@@'))
          .split('\n')
          .filter(line => line[0] === sign)
        return date
          ? readDayText(lines.map(line => line.slice(1)).join('\n')).blocks.map(({ title }) => keyOf(date, title))
          : []
      })
    const removed = new Set(keysWith('-'))
    return [commit.split('\n', 1)[0]!, keysWith('+').filter(key => !removed.has(key))]
  })
}

async function learn({ place }: Journal, old: Known | undefined): Promise<Known> {
  const [project, own] = [place.personal ? undefined : checkoutOf(place.sources), hasRepository(place.dir)]
  const gitDir = own ? join(place.dir, '.git') : project?.gitDir
  const inProject = `--git-dir=${project?.gitDir ?? join(place.dir, '.git')}`
  const settings = await gitText([
    inProject,
    '-c',
    `include.path=${join(place.dir, '.git', 'config')}`,
    'config',
    '--list',
    '--show-origin',
    '-z',
  ])
  const valuesOf = (key: string): string[] =>
    [...settings.matchAll(new RegExp(`\0${key}\n([^\0]+)`, 'g'))].map(match => match[1]!.trim())
  const [names, addresses] = [valuesOf('user.name'), valuesOf('user.email').map(address => address.toLowerCase())]
  // Others' commits arrive only by a fetch or a merge, which change one of these.
  const arrivals = own ? ['FETCH_HEAD', 'ORIG_HEAD', 'packed-refs', 'refs/remotes/origin', 'reftable'] : ['logs/HEAD']
  const paths = [
    ...[...settings.matchAll(/(?:^|\0)file:([^\0]+)/g)].map(match => match[1]!),
    process.env.GIT_CONFIG_GLOBAL ?? join(homedir(), '.gitconfig'),
    join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'git', 'config'),
    join(place.dir, '.git', 'config'),
    ...(gitDir ? arrivals.map(name => join(gitDir, name)) : []),
  ]
  const files = [...new Set(paths)].map((path): [string, string] => [path, signatureAt(path)])
  const identity = JSON.stringify([names, addresses])
  const repository =
    gitDir && (own ? [`--git-dir=${gitDir}`] : ['-C', place.dir, `--git-dir=${gitDir}`, `--work-tree=${project!.root}`])
  const only = own ? [] : ['--', '.']
  const log = (range: string): Promise<string> =>
    runGit([...repository!, 'log', '--reverse', '--no-merges', '--format=%H%x00%an%x00%ae', range, ...only]).then(
      String,
    )
  // Forgetting rewrites commits, and then all are read again.
  const since =
    old?.identity === identity && old.head && repository
      ? await log(`${old.head}..HEAD`).catch(() => undefined)
      : undefined
  const base = since === undefined ? { aliases: [], committers: {} } : old!
  const commits = (since ?? (repository ? await log('HEAD').catch(() => '') : ''))
    .split('\n')
    .filter(Boolean)
    .map(line => line.split('\0') as [string, string, string])
  const aliases = [
    ...new Set([
      ...base.aliases,
      ...commits.filter(([, , address]) => addresses.includes(address.toLowerCase())).map(([, name]) => name),
    ]),
  ]
  const others = new Map(
    commits.filter(([, name]) => ![NOBODY, ...names, ...aliases].includes(name)).map(([id, name]) => [id, name]),
  )
  const diff = ['diff-tree', '--stdin', '-r', '-p', '-U0', '--root', '-M', '--no-ext-diff', '--no-textconv', ...only]
  const patch = others.size > 0 ? await gitText([...repository!, ...diff], [...others.keys(), ''].join('\n')) : ''
  const committers: Known['committers'] = { ...base.committers }
  for (const [commit, keys] of addedEntries(patch)) for (const key of keys) committers[key] ??= others.get(commit)!
  return {
    files,
    names,
    aliases,
    identity,
    head: commits.at(-1)?.[0] ?? (since === undefined ? undefined : old?.head),
    committers,
  }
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
    known = await learn(journal, known)
    await replaceFile(path, JSON.stringify(known), { flush: false, mode: 0o600 }).catch(() => {})
  }
  held.set(journal.cache, known)
  const { names, aliases, committers } = known
  const chosen = settings['journal.author']
  const mine = new Set([...names, ...aliases, ...(chosen ? [chosen] : [])].map(name => name.toLowerCase()))
  const hasCommitters = Object.keys(committers).length > 0
  return {
    own: chosen ?? names.at(-1),
    isMe: name => !!journal.place.personal || mine.has(name.toLowerCase()),
    of: entry => entry.by ?? (hasCommitters ? committers[keyOf(entry.date, entry.title)] : undefined),
  }
}
