// Keeps secrets that older tools or hand edits left in the journal from leaving the machine.
import { UserError } from '../../shared/words.ts'
import { LINE_END } from '../format/lines.ts'
import { maskSecrets, secretLines } from '../../shared/secrets/find.ts'
import type { Repository } from '../../git/repository.ts'
import { rewriteUnpushed } from '../../git/rewrite.ts'
import { readTexts, type Tree } from './trees.ts'

const MOST_NAMED = 20
/** Attachments that hold no text, and dsh-annals' scripts. */
const UNREAD = /\.(?:png|jpe?g|gif|webp|pdf|zip|gz|7z|mp[34]|mov|[a-z]{3}x)$|^(?:build-index|log-parse)\.mjs$/i
const isText = (path: string): boolean => !UNREAD.test(path)

/** Stops at a secret in the files. One that the user has taken out since is masked in the unpushed commits too. */
export async function requireNoSecrets(
  repository: Repository,
  folder: string,
  ours: Tree,
  pushed: Tree,
): Promise<void> {
  const outgoing = (path: string): boolean => isText(path) && ours.get(path) !== pushed.get(path)
  const [mine, theirs] = [await readTexts(repository, ours, outgoing), await readTexts(repository, pushed, outgoing)]
  const alreadyThere = new Set([...theirs.texts.values()].flatMap(text => text.split(LINE_END)))
  const newSecrets = (text: string): number[] => {
    const lines = text.split(LINE_END)
    return secretLines(lines).filter(at => !alreadyThere.has(lines[at]!))
  }
  const places = [...mine.texts].flatMap(([path, text]) => newSecrets(text).map(at => `${folder}/${path}:${at + 1}`))
  if (places.length > 0) {
    const list =
      places.slice(0, MOST_NAMED).join('\n') + (places.length > MOST_NAMED ? `\n… +${places.length - MOST_NAMED}` : '')
    throw new UserError(
      `Nothing was pushed: these lines look like keys or passwords. Take them out, or forget their entries, and sync again.\n${list}`,
      `未推送任何内容：以下位置像是密钥或密码。请删去，或遗忘相应条目，然后再同步。\n${list}`,
    )
  }
  const masked = (text: string): string => (newSecrets(text).length > 0 ? maskSecrets(text).text : text)
  await rewriteUnpushed(repository, { concerns: isText, text: masked, message: masked })
}
