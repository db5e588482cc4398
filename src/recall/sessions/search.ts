// Ranks a project's sessions. Each day of a session is one text, so that a range of days means when it was said.
import { hash } from 'node:crypto'
import type { Caller } from '../../journal/caller.ts'
import type { Excerpt } from '../../journal/types.ts'
import { pack, partInMemory } from '../../search/cache-file.ts'
import { IndexCache, retryIfIndexLost } from '../../search/index-cache.ts'
import { passageOf } from '../../search/passage.ts'
import { Ranker } from '../../search/rank.ts'
import { search, type Match, type Matches, type Search } from '../../search/search.ts'
import { segmentsOf, type Segment } from '../../search/segment.ts'
import { UNREADABLE, type Partition, type Source, type Text } from '../../search/source.ts'
import { clip, oneLine } from '../../shared/text.ts'
import { localTime, MINUTE } from '../../shared/time.ts'
import { excerptAt, saidBy, unseenTurns, type NumberedTurn, type Talk } from './show.ts'
import { INDEX_EXTENSION, type SessionStore } from './store.ts'
import type { SessionRecord } from './types.ts'

/** So many of the latest sessions are indexed alone, since they are the ones that still grow. */
const LATEST = 4
/** The most that is indexed while a step waits. */
const HURRIED_CHARACTERS = 300_000
/** Several days of one session may match, and only its best is kept. */
const SPARE_MATCHES = 3
const NEIGHBOUR = 200
/** Every zone's midnight is a multiple of this. */
const QUARTER = 15 * MINUTE

interface Group extends Partition {
  records: SessionRecord[]
}

/** What a process keeps of one project's index. */
interface Held {
  index: IndexCache
  /** The index of the turns that the last caller had lost sight of. */
  unseen?: { signature: string; segment: Segment }
  release(): void
}

const heldFor = ({ caches }: Caller, { dir, root }: SessionStore): Held =>
  caches.hold(`index of ${dir}`, () => ({ index: new IndexCache({ dir, owner: root }, INDEX_EXTENSION), release() {} }))

function groupsOf(records: SessionRecord[], zone: string): Group[] {
  const latest = new Set(records.toSorted((a, b) => b.end - a.end).slice(0, LATEST))
  const groups = new Map<string, SessionRecord[]>()
  for (const record of records) {
    const name = latest.has(record) ? record.key : String(record.group)
    if (!groups.has(name)) groups.set(name, [])
    groups.get(name)!.push(record)
  }
  return [...groups].map(([name, members]) => ({
    name,
    records: members,
    signature: hash('md5', [zone, ...members.map(({ key, signature }) => key + signature)].join()),
  }))
}

/** A text's key is its session's, and the numbers of its first and last turn. */
function textsOf({ record, title, turns }: Talk, zone: string): Text[] {
  const days: { date: string; turns: NumberedTurn[] }[] = []
  let [quarter, date] = [NaN, '']
  for (const turn of turns) {
    if (Math.floor(turn.time / QUARTER) !== quarter)
      [quarter, { date }] = [Math.floor(turn.time / QUARTER), localTime(turn.time, zone)]
    if (days.at(-1)?.date !== date) days.push({ date, turns: [] })
    days.at(-1)!.turns.push(turn)
  }
  return days.map(day => ({
    key: `${record.key} ${day.turns[0]!.number} ${day.turns.at(-1)!.number}`,
    title,
    date: day.date,
    passages: day.turns.map(({ text }) => text),
  }))
}

function talkOf(store: SessionStore, record: SessionRecord, viewer: Pick<Caller, 'seesTurn'>): Talk | undefined {
  const passages = store.passagesOf(record.key)
  return passages && { record, title: passages.title, turns: unseenTurns(viewer, record, passages) }
}

function sourceOf(
  caller: Caller,
  store: SessionStore,
  records: SessionRecord[],
  allowance = Infinity,
): Source<Talk, Group> {
  const zone = caller.zone()
  return {
    partitions: groupsOf(records, zone),
    async *texts(group) {
      const size = group.records.reduce((sum, { characters }) => sum + characters, 0)
      // The caller's own session changes with each turn, and is searched apart.
      const isOwn = !!caller.seesTurn && group.records.every(({ id }) => id === caller.session)
      if (isOwn || size > allowance) return yield UNREADABLE
      allowance -= size
      for (const record of group.records) {
        const talk = talkOf(store, record, {})
        if (talk) yield* textsOf(talk, zone)
        else await store.drop(record.agent, [record.id])
      }
    },
    load: () => undefined,
  }
}

/** Builds what is missing of the index, so that no search has to. */
export async function indexSessions(caller: Caller, store: SessionStore): Promise<void> {
  const records = await store.searchable(caller)
  if (records.length > 0) await heldFor(caller, store).index.indexOf(sourceOf(caller, store, records))
}

/** What the model can still see must not rank a session either, so the rest of these sessions gets an index in memory. */
async function unseenSegments(caller: Caller, store: SessionStore, records: SessionRecord[]): Promise<Segment[]> {
  const held = heldFor(caller, store)
  const texts = records
    .flatMap(record => talkOf(store, record, caller) ?? [])
    .flatMap(talk => textsOf(talk, caller.zone()))
  if (texts.length === 0) return []
  const signature = hash('md5', texts.map(({ key, passages }) => `${key} ${passages!.map(text => text.length)}`).join())
  if (held.unseen?.signature !== signature) {
    const { build, view } = segmentsOf<Partition>({ partitions: [], texts: () => texts, load: () => undefined })
    const built = await build({ name: '', signature })
    held.unseen = { signature, segment: view(partInMemory(pack(signature, built), built)) }
  }
  return [held.unseen.segment]
}

async function rank(
  caller: Caller,
  store: SessionStore,
  records: SessionRecord[],
  request: Search,
): Promise<Matches<Talk>> {
  const source = sourceOf(caller, store, records, request.skipCommon ? HURRIED_CHARACTERS : Infinity)
  const { segments } = await heldFor(caller, store).index.indexOf(source, caller.onProgress)
  const byKey = new Map(records.map(record => [record.key, record]))
  const recordOf = (key: string): SessionRecord => byKey.get(key.slice(0, key.indexOf(' ')))!
  const inSight = new Set(caller.seesTurn ? records.filter(({ id }) => id === caller.session) : [])
  const load = (key: string): Talk | undefined => {
    const [, first, last] = key.split(' ').map(Number)
    const talk = talkOf(store, recordOf(key), {})
    const turns = talk?.turns.slice(first! - 1, last).filter(({ time }) => !caller.seesTurn?.(talk.record.id, time))
    // As a fork sees its parent's turns.
    if (talk && turns!.length <= last! - first!) inSight.add(talk.record)
    return turns?.length ? { ...talk!, turns } : undefined
  }
  for (;;) {
    const apart = new Set(inSight)
    const unseen = await unseenSegments(caller, store, [...apart])
    const ranker = new Ranker([segments, unseen].map(all => ({ segments: all, source: { load } })))
    const only = apart.size > 0 ? (index: number, key: string) => index > 0 || !apart.has(recordOf(key)) : undefined
    const found = await search(ranker, { ...request, limit: request.limit * SPARE_MATCHES, only })
    if (inSight.size === apart.size) return found
  }
}

/** The best turn, with the other side's turn that it answers or that answers it. */
async function excerptOf(
  caller: Caller,
  { item, passage = 0 }: Match<Talk>,
  weights: Map<number, number>,
): Promise<Excerpt> {
  const { turns } = item
  const at = Math.min(passage, turns.length - 1)
  const best = turns[at]!
  const [asked, answer] = best.who === 'user' ? [turns[at - 1], best] : [best, turns[at + 1]]
  const usual = best.who === 'user' ? turns[at + 1] : turns.slice(0, at).findLast(({ who }) => who === 'user')
  // A question of the agent has the time of its answer.
  const other = asked?.time === answer?.time ? (asked === best ? answer : asked) : usual
  const shown = await Promise.all(
    (other ? [best, other] : [best])
      .toSorted((a, b) => a.number - b.number)
      .map(async turn => ({ turn, ...(await passageOf('', turn.text, weights)) })),
  )
  const lines = shown.map(({ turn, text, matched }) =>
    saidBy(caller, turn, turn === best || matched.length > 0 ? oneLine(text) : clip(oneLine(text), NEIGHBOUR)),
  )
  return {
    ...excerptAt(caller, item, best, lines.join('\n')),
    matched: [...new Set(shown.flatMap(({ matched }) => matched))],
  }
}

/** The sessions that best match, with one excerpt each. */
export async function searchSessions(
  caller: Caller,
  store: SessionStore,
  records: SessionRecord[],
  request: Search,
): Promise<Match<Excerpt>[]> {
  const { matches, weights } = await retryIfIndexLost(LATEST, () => rank(caller, store, records, request))
  const best = matches.filter((match, at) => matches.findIndex(({ item }) => item.record === match.item.record) === at)
  const found: Match<Excerpt>[] = []
  for (const match of best.slice(0, request.limit))
    found.push({ ...match, item: await excerptOf(caller, match, weights) })
  return found
}
