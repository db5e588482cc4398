// Makes repositories, in the object format that is needed rather than the user's default.
import { cp, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { kindAt, retryWhileInUse } from '../shared/files.ts'
import { UserError } from '../shared/words.ts'
import { clearLocks } from './locks.ts'
import { parseSettings, Repository, runGit, type ObjectFormat } from './repository.ts'

/** What a conversion makes anew. All else in `.git` is carried over. */
const REBUILT = /^(?:objects|refs|reftable|logs|packed-refs|index|config|shallow|\w*HEAD|daybook-converted)$/

/** Runs `git init` with no template. `where` ends with the folder. */
export async function initRepository(format: ObjectFormat, ...where: string[]): Promise<void> {
  await runGit(['init', '--quiet', '--template=', '--initial-branch=main', `--object-format=${format}`, ...where])
}

/** Makes `dir` a repository unless it is one, by default in the format that every git host takes. */
export async function createRepository(dir: string, format: ObjectFormat = 'sha1'): Promise<void> {
  const gitDir = join(dir, '.git')
  const kind = kindAt(gitDir)
  if (kind && (kind !== 'folder' || kindAt(join(gitDir, 'objects')))) return
  // An interrupted `git init` is finished by running it again.
  if (kind) clearLocks(gitDir)
  await initRepository(format, dir)
}

/** Rebuilds a repository with all its commits in another object format, since git exchanges none between formats. */
export async function convertRepository(old: Repository, format: ObjectFormat): Promise<void> {
  const [dir, fresh] = [dirname(old.gitDir), join(old.gitDir, 'daybook-converted')]
  if (await old.resolve('refs/stash'))
    throw new UserError(
      `The remote uses ${format}, so the journal's history must be converted. Apply or drop its git stash first.`,
      `远程仓库使用 ${format}，需要转换日志的历史。请先应用或丢弃其中的 git stash。`,
    )
  await rm(fresh, { recursive: true, force: true })
  await initRepository(format, fresh)
  const converted = await Repository.open(fresh)
  const history = await old.bytes(['fast-export', '--all', '--reencode=no', '--signed-tags=strip'])
  await converted.run(['fast-import', '--quiet'], { input: history })
  await converted.run(['symbolic-ref', 'HEAD', await old.run(['symbolic-ref', 'HEAD'])])
  if (await converted.resolve('HEAD')) await converted.run(['read-tree', 'HEAD'])
  for (const [key, value] of parseSettings(await old.run(['config', '--local', '--list', '-z'])))
    if (!/^extensions\.|^core\.repositoryformatversion$/.test(key))
      await converted.run(['config', '--local', key.startsWith('core.') ? '--replace-all' : '--add', '--', key, value])
  for (const name of await readdir(old.gitDir))
    if (!REBUILT.test(name)) await cp(join(old.gitDir, name), join(converted.gitDir, name), { recursive: true })

  const retired = join(dir, `.git-before-${format}`)
  await retryWhileInUse(() => rename(old.gitDir, retired))
  await retryWhileInUse(() => rename(join(retired, 'daybook-converted', '.git'), old.gitDir))
  await rm(retired, { recursive: true, force: true })
}
