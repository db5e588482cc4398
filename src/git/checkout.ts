// Moves the journal's files to another commit, in a way that the next writer can finish if this process dies.
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'
import { realFolder } from '../settings/store.ts'
import { errorCode, kindAt, retryWhileInUse, readTextIfPresent, replaceFile, signatureAt } from '../shared/files.ts'
import { explain, UserError } from '../shared/words.ts'
import { Repository } from './repository.ts'
import { withGitLocks } from './locks.ts'

const STAGE = 'daybook-stage'
const PLAN = 'daybook-plan.json'

interface Plan {
  commit: string
  /** With each file's signature when it was last committed. */
  files: { path: string; signature: string; removed: boolean }[]
}

/** The plan lies where an agent could edit it, and a folder in the journal may be a link. */
function staysInside(dir: string, path: string): boolean {
  const parts = path.split(/[/\\]/)
  const folders = parts.slice(0, -1).map((_, at) => join(dir, ...parts.slice(0, at + 1)))
  return (
    !parts.some(part => /^(?:\.{0,2}|\.git)$/i.test(part)) &&
    folders.every(folder => (kindAt(folder) ?? 'folder') === 'folder')
  )
}

async function carryOut(repository: Repository, { commit, files }: Plan): Promise<void> {
  const [dir, stage] = [dirname(repository.gitDir), join(realFolder(repository.gitDir), STAGE)]
  for (const { path, signature, removed } of kindAt(stage) === 'folder' ? files : []) {
    if (!staysInside(dir, path) || !staysInside(stage, path)) continue
    const [staged, target] = [join(stage, path), join(dir, path)]
    const untouched = signatureAt(target) === signature
    if (removed && untouched) await rm(target, { force: true })
    if (kindAt(staged) !== 'file') continue
    await mkdir(dirname(target), { recursive: true })
    // Someone saved the file just now. Their version stays, as a cloud folder would keep it.
    const { dir: folder, name, ext } = parse(target)
    if (!untouched && kindAt(target))
      await retryWhileInUse(() => rename(target, join(folder, `${name} (edited during sync ${Date.now()})${ext}`)))
    await retryWhileInUse(() => rename(staged, target)).catch(error => {
      const cause = errorCode(error) || explain(error).en
      throw new UserError(
        `A sync is half done: ${target} cannot be replaced (${cause}). Close the program that holds it, and try again.`,
        `同步只完成了一半：无法替换 ${target}（${cause}）。请关闭占用它的程序后重试。`,
      )
    })
  }
  await repository.run(['update-ref', '--', 'HEAD', commit])
  await repository.run(['read-tree', '--reset', 'HEAD'])
  await repository.run(['update-index', '-q', '--refresh']).catch(() => {})
  await rm(join(repository.gitDir, PLAN))
  await rm(stage, { recursive: true, force: true })
}

/** Moves HEAD to `commit`, and writes or removes the files in `changes`. No other file is touched. */
export async function checkOut(
  repository: Repository,
  commit: string,
  changes: { path: string; removed: boolean }[],
): Promise<void> {
  const { gitDir } = repository
  const stage = join(gitDir, STAGE)
  const withSignatures = changes.map(change => ({
    ...change,
    signature: signatureAt(join(dirname(gitDir), change.path)),
  }))
  const edited = new Set((await repository.run(['ls-files', '-z', '--modified', '--others'])).split('\0'))
  const files = withSignatures.map(file => (edited.has(file.path) ? { ...file, signature: 'edited since' } : file))
  const changed = changes.filter(change => !change.removed).map(change => change.path)
  await rm(stage, { recursive: true, force: true })
  await mkdir(stage)
  // Git applies the journal's line ends, and makes no links.
  const env = { GIT_INDEX_FILE: join(stage, '.git') }
  await repository.run(['read-tree', commit], { env })
  const options = { env, input: changed.map(path => `${path}\0`).join('') }
  await repository.run(['-c', 'core.symlinks=false', 'checkout-index', `--prefix=${stage}/`, '-z', '--stdin'], options)
  await replaceFile(join(gitDir, PLAN), JSON.stringify({ commit, files }))
  await carryOut(repository, { commit, files })
}

/** Finishes a `checkOut` that was interrupted. Call it under the journal's lock, before any other change. */
export async function finishCheckout(dir: string): Promise<void> {
  const path = join(dir, '.git', PLAN)
  if (kindAt(path) !== 'file') return
  const repository = await Repository.open(dir)
  await withGitLocks(repository, () => carryOut(repository, JSON.parse(readTextIfPresent(path)!)))
}
