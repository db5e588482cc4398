// Rewrites file contents and messages in the commits that have not been pushed. No commit is dropped. Call these under the journal's lock.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { decode, isMisread } from '../shared/files.ts'
import { yieldToEventLoop, shouldYield } from '../shared/event-loop.ts'
import { UserError } from '../shared/words.ts'
import type { Repository } from './repository.ts'

/** The edits to make in each commit. */
export interface Rewrite {
  /** Whether the file at `path` may need a change. */
  concerns(path: string): boolean
  /** The new text of one version of such a file. */
  text(text: string, path: string): string
  /** A commit's new message. `paths` are the concerned files that it changes. Called after all calls of `text`. */
  message(message: string, paths: string[]): string
}

interface Commit {
  /** Lines of git's export stream, as Latin-1 so that every byte survives. */
  head: string
  message?: Buffer
  changes: string[]
}

const CHANGE = /^M (\d+) ([\da-f]{40,64}) (.*)$/s
const BATCH = 200

/** Git quotes a path with a space or a byte outside ASCII. */
const pathOf = (written: string): string =>
  Buffer.from(
    written.replace(/^"|"$/g, '').replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))),
    'latin1',
  ).toString()

/** One version of a file, and the line of the export stream that sets it. */
interface Version {
  line: string
  blob: string
  path: string
}

function versionOf(line: string): Version | undefined {
  const [, mode, blob, path] = CHANGE.exec(line.trimEnd()) ?? []
  return mode?.startsWith('100') ? { line, blob: blob!, path: pathOf(path!) } : undefined
}

function parse(stream: Buffer): Commit[] {
  const commits: Commit[] = [{ head: '', changes: [] }]
  for (let at = 0; at < stream.length;) {
    const end = stream.indexOf('\n', at) + 1 || stream.length
    const line = stream.toString('latin1', at, end)
    at = end
    if (/^(?:commit|reset|tag) /.test(line)) commits.push({ head: '', changes: [] })
    const commit = commits.at(-1)!
    if (commit.message) commit.changes.push(line)
    else if (line.startsWith('data ')) commit.message = stream.subarray(at, (at += Number(line.slice(5))))
    else commit.head += line
  }
  return commits
}

/** Applies `rewrite` to every commit on a branch or tag that no remote has. The working files are left alone. */
export async function rewriteUnpushed(repository: Repository, rewrite: Rewrite): Promise<void> {
  if (!(await repository.run(['branch', '--show-current']))) {
    throw new UserError(
      "The journal's repository is on no branch. Switch to one first.",
      '日志仓库不在任何分支上。请先切换到一个分支。',
    )
  }
  const flags = [
    '--no-data',
    '--reference-excluded-parents',
    '--reencode=no',
    '--signed-tags=strip',
    '--tag-of-filtered-object=rewrite',
  ]
  const commits = parse(await repository.bytes(['fast-export', ...flags, '--branches', '--tags', '--not', '--remotes']))
  const versionsIn = ({ changes }: Commit): Version[] =>
    changes.flatMap(line => versionOf(line) ?? []).filter(({ path }) => rewrite.concerns(path))
  const byCommit = new Map(commits.map(commit => [commit, versionsIn(commit)]))
  const versions = [...byCommit.values()].flat()

  const replacements = new Map<string, string>()
  for (let from = 0; from < versions.length; from += BATCH) {
    const batch = versions.slice(from, from + BATCH)
    for (const [at, bytes] of (await repository.objects(batch.map(version => version.blob))).entries()) {
      const { line, blob, path } = batch[at]!
      // Bytes that do not decode must survive around the change.
      const encoding = isMisread(bytes, decode(bytes)) ? 'latin1' : 'utf8'
      const old = encoding === 'utf8' ? decode(bytes) : bytes.toString(encoding)
      const text = rewrite.text(old, path)
      if (text !== old) replacements.set(line, line.replace(blob, await repository.store(Buffer.from(text, encoding))))
      if (shouldYield()) await yieldToEventLoop()
    }
  }
  let changed = replacements.size > 0
  for (const [commit, own] of byCommit) {
    const [old, paths] = [commit.message?.toString(), own.map(version => version.path)]
    const message = old && rewrite.message(old, paths)
    if (message && message !== old) [commit.message, changed] = [Buffer.from(message), true]
    commit.changes = commit.changes.map(line => replacements.get(line) ?? line)
  }
  if (!changed) return
  const parts = commits.flatMap(({ head, message, changes }) => [
    Buffer.from(message ? `${head}data ${message.length}\n` : head, 'latin1'),
    message ?? Buffer.alloc(0),
    Buffer.from(changes.join(''), 'latin1'),
  ])
  await repository.run(['fast-import', '--quiet', '--force'], { input: Buffer.concat(parts) })
  await repository.run(['read-tree', '--reset', 'HEAD'])
}

/** Deletes the reflogs and the objects that only the commits before a rewrite held. The user's stashes stay. */
export async function dropUnreachable(repository: Repository): Promise<void> {
  const refs = (await repository.run(['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes'])).split('\n')
  for (const ref of ['HEAD', ...refs.filter(Boolean)]) {
    // A reference need not have a log.
    await repository.run(['reflog', 'expire', '--expire=all', '--expire-unreachable=all', ref]).catch(() => {})
  }
  await rm(join(repository.gitDir, 'COMMIT_EDITMSG'), { force: true })
  await repository.run(['repack', '-a', '-d', '-q', '-n'])
  await repository.run(['prune', '--expire=now'])
}
