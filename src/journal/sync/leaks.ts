// Keeps secrets and editors' files, which older tools or hand edits left in the journal, from leaving the machine.
import type { Repository } from '../../git/repository.ts'
import { rewriteUnpushed } from '../../git/rewrite.ts'
import { findSecrets, lineOf, maskAt, type Secret } from '../../shared/secrets/find.ts'
import { UserError } from '../../shared/words.ts'
import { commitAll } from '../files/commits.ts'
import type { Place } from '../location/locate.ts'
import { extendMarker, MARKER_FILE, parseMarker, readMarker } from '../marker.ts'
import { isEditorFile } from '../files/own-files.ts'
import { isAttachment, readTexts, type Tree } from './trees.ts'

const MOST_NAMED = 20
const isRead = (path: string): boolean =>
  !isAttachment(path) && path !== MARKER_FILE && !/^(?:build-index|log-parse)\.mjs$/.test(path)

interface Leak extends Secret {
  /** `file:line` */
  place: string
}

function listOf(leaks: Leak[]): string {
  const places = [...new Set(leaks.map(leak => leak.place))]
  const more = places.length > MOST_NAMED ? [`… +${places.length - MOST_NAMED}`] : []
  return [...places.slice(0, MOST_NAMED), ...more].join('\n')
}

function refusal(sure: Leak[], possible: Leak[]): UserError {
  const [en, zh] = [['Nothing was pushed.'], ['未推送任何内容。']]
  if (sure.length > 0) {
    en.push('These lines hold keys or passwords. Take them out, or forget their entries:', listOf(sure))
    zh.push('以下位置含有密钥或密码。请删去，或遗忘相应条目：', listOf(sure))
  }
  if (possible.length > 0) {
    en.push(
      'These lines may hold keys or passwords. Take them out or, if they hold none, run daybook sync --secrets keep:',
      listOf(possible),
    )
    zh.push('以下位置可能含有密钥或密码。请删去；如果不是，请运行 daybook sync --secrets keep：', listOf(possible))
  }
  return new UserError(en.join('\n'), zh.join('\n'))
}

/**
 * Stops at a secret in `ours` that `pushed` lacks; with `keep`, only at a sure one. Then masks, in the unpushed
 * commits, the secrets that have been taken out since, and empties editors' files there. HEAD may change.
 */
export async function requireNoLeaks(
  repository: Repository,
  { dir, folder }: Place,
  { ours, pushed }: { ours: Tree; pushed: Tree },
  keep: boolean,
): Promise<void> {
  const outgoing = (path: string): boolean => isRead(path) && ours.get(path) !== pushed.get(path)
  const mine = (await readTexts(repository, ours, outgoing)).texts
  const theirs = (await readTexts(repository, pushed, path => outgoing(path) || path === MARKER_FILE)).texts
  const notSecret = new Set([...readMarker(dir).notSecret, ...parseMarker(theirs.get(MARKER_FILE) ?? '').notSecret])
  const alreadyThere = new Set([...theirs.values()].flatMap(text => findSecrets(text)).map(secret => secret.digest))
  const secretsIn = (text: string): Secret[] =>
    findSecrets(text, notSecret).filter(({ digest }) => !alreadyThere.has(digest))

  const leaks = [...mine].flatMap(([path, text]) =>
    secretsIn(text).map(secret => ({ ...secret, place: `${folder}/${path}:${lineOf(text, secret) + 1}` })),
  )
  const sure = leaks.filter(leak => leak.verdict === 'sure')
  const possible = leaks.filter(leak => leak.verdict === 'possible')
  if (sure.length > 0 || (possible.length > 0 && !keep)) throw refusal(sure, keep ? [] : possible)
  if (possible.length > 0) {
    for (const { digest } of possible) notSecret.add(digest)
    await extendMarker(dir, { notSecret: [...notSecret] })
    // Only the marker: a file saved just now has not been searched.
    await commitAll(repository, 'Keep what is not a secret', { paths: [MARKER_FILE] })
  }
  const masked = (text: string): string => maskAt(text, secretsIn(text))
  await rewriteUnpushed(repository, {
    concerns: path => isRead(path) || isEditorFile(path),
    text: (text, path) => (isEditorFile(path) ? '' : masked(text)),
    message: masked,
  })
}
