// Reduces what an agent hands over to the masked passages that are kept.
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { shouldYield, yieldToEventLoop } from '../../shared/event-loop.ts'
import { findSecrets, mask, maskAt } from '../../shared/secrets/find.ts'
import { clip, oneLine, sliceWhole } from '../../shared/text.ts'
import { fingerprintsInOutput, fingerprintsOf, repetitionsIn } from './repeated-secrets.ts'
import type { Fingerprint, Passages, SessionUpdate, Turn } from './types.ts'

/** A longer message is pasted data. More is read than kept, so that the cut halves no secret. */
const TURN = { read: 110_000, kept: 100_000 }
const LINE = 200
const MOST = { actions: 2000, todos: 20, secrets: 1000 }

const NOTHING: Omit<Passages, 'cursor'> = { turns: [], actions: [], todos: [], secrets: [] }

function fromRoot(root: string, path: string): string {
  const inside = relative(root, path)
  return (inside.split(sep)[0] === '..' || isAbsolute(inside) ? path : inside).replaceAll(sep, '/')
}

/** The passages after `update`, which follows `earlier` if that is given. Files are named from `root`. */
export async function passagesAfter(
  earlier: Passages | undefined,
  update: SessionUpdate,
  root: string,
): Promise<Passages> {
  const old = { ...NOTHING, ...earlier }
  const found: Fingerprint[] = []
  const masked = (whole: string): string => {
    const text = sliceWhole(whole, 0, TURN.read)
    const secrets = findSecrets(text)
    found.push(...fingerprintsOf(text, secrets))
    return clip(secrets.length > 0 ? mask(maskAt(text, secrets)) : text, TURN.kept).trim()
  }
  const added: Turn[] = []
  for (const output of update.toolOutput ?? []) {
    found.push(...fingerprintsInOutput(output))
    if (shouldYield()) await yieldToEventLoop()
  }
  const inherited = update.inherited?.turns ?? []
  for (const [at, { who, time, text, elsewhere }] of [...inherited, ...update.turns].entries()) {
    const turn = { who, time, text: masked(text) }
    if (turn.text && !elsewhere && at >= inherited.length && Number.isFinite(time)) added.push(turn)
    if (shouldYield()) await yieldToEventLoop()
  }
  const title = update.title ? masked(update.title) : old.title
  const todos = update.todos?.slice(0, MOST.todos).map(masked) ?? old.todos
  const turns = [...old.turns, ...added]
  const actions = (update.actions ?? [])
    .slice(-MOST.actions)
    .map(({ kind, time, file }) => ({ kind, time, file: file && masked(fromRoot(root, resolve(update.folder, file))) }))
  const secrets = [...new Map([...old.secrets, ...found].map(one => [one.join(), one])).values()].slice(-MOST.secrets)
  const bare = (text: string): string => maskAt(text, repetitionsIn(text, secrets))
  const line = (text: string): string => clip(oneLine(bare(text)), LINE)
  // A value may have been said before anything showed it to be a secret.
  for (let at = found.length > 0 ? 0 : old.turns.length; at < turns.length && secrets.length > 0; at++) {
    turns[at] = { ...turns[at]!, text: bare(turns[at]!.text) }
    if (shouldYield()) await yieldToEventLoop()
  }
  // An agent may make a title of the first message's start, and cut a secret there so that it is no longer known.
  const opening = update.title && update.turns.find(({ who }) => who === 'user')?.text
  const isOpening =
    !!opening && oneLine(opening.slice(0, TURN.read)).startsWith(oneLine(update.title!).replace(/(?:…|\.{3})$/, ''))
  return {
    cursor: update.cursor,
    title: title && !isOpening ? line(title) : undefined,
    turns,
    actions: [...old.actions, ...actions].slice(-MOST.actions),
    todos: todos.map(line),
    secrets,
  }
}

/** How much was said. */
export const charactersOf = (turns: Turn[]): number => turns.reduce((sum, { text }) => sum + text.length, 0)
