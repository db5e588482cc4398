// Scores search on labelled sets, beside MiniSearch.
import MiniSearch from 'minisearch'
import type { Caller } from '../src/journal/caller.ts'
import { hintsFor } from '../src/recall/hints.ts'
import { openJournal } from '../src/journal/open.ts'
import { queryJournal } from '../src/recall/query.ts'
import { UNRELATED } from '../test/journal/small-journals.ts'
import { storeJournal } from './journals.ts'
import { mean, table } from './measure.ts'
import { MINISEARCH_OPTIONS } from './minisearch.ts'
import type { LabelledSet } from './sets.ts'

const recallAt5 = (ranked: string[], relevant: string[]): number =>
  ranked.slice(0, 5).filter(id => relevant.includes(id)).length / Math.min(5, relevant.length)

const reciprocalRank = (ranked: string[], relevant: string[]): number =>
  1 / (ranked.slice(0, 10).findIndex(id => relevant.includes(id)) + 1 || Infinity)

const COLUMNS = [
  'recall@5',
  'MRR@10',
  'confident recall@5',
  'no answer, none confident',
  'right hint',
  'no answer, no hint',
  'everyday message, no hint',
  "MiniSearch's recall@5",
  "MiniSearch's MRR@10",
] as const

async function scoreSet({ corpus, questions }: LabelledSet): Promise<number[]> {
  const journals = new Map<string, { caller: Caller; names: Map<string, string>; peer: MiniSearch }>()
  for (const [group, samples] of Map.groupBy(corpus, sample => sample.group)) {
    const { caller, ids } = await storeJournal(samples)
    const peer = new MiniSearch(MINISEARCH_OPTIONS)
    peer.addAll(samples)
    journals.set(group, { caller, names: new Map(ids.map((id, at) => [id, samples[at]!.id])), peer })
  }
  const scores: Partial<Record<(typeof COLUMNS)[number], number>>[] = []
  for (const { group, query, translation, relevant } of questions) {
    const { caller, names, peer } = journals.get(group)!
    const { hits } = await queryJournal(caller, { query, translation, limit: 10 })
    const all = hits.map(hit => names.get(hit.id)!)
    const sure = all.filter((_, at) => !hits[at]!.weak)
    const hints = (await hintsFor(caller, openJournal(caller), { messages: [query] })).ids
    if (relevant.length === 0) {
      scores.push({
        'no answer, none confident': Number(sure.length === 0),
        'no answer, no hint': Number(hints.length === 0),
      })
      continue
    }
    const peers = peer.search(`${query} ${translation ?? ''}`).map(hit => hit.id)
    scores.push({
      'recall@5': recallAt5(all, relevant),
      'MRR@10': reciprocalRank(all, relevant),
      'confident recall@5': recallAt5(sure, relevant),
      'right hint': Number(hints.some(id => relevant.includes(names.get(id)!))),
      "MiniSearch's recall@5": recallAt5(peers, relevant),
      "MiniSearch's MRR@10": reciprocalRank(peers, relevant),
    })
  }
  for (const { caller } of journals.values()) {
    for (const message of UNRELATED) {
      const { text } = await hintsFor(caller, openJournal(caller), { messages: [message] })
      scores.push({ 'everyday message, no hint': Number(!text) })
    }
  }
  return COLUMNS.map(column => mean(scores.flatMap(score => score[column] ?? [])))
}

export async function benchRecall(sets: LabelledSet[]): Promise<void> {
  const scores: number[][] = []
  for (const set of sets) scores.push(await scoreSet(set))
  const means = COLUMNS.map((_, column) => mean(scores.map(row => row[column]!)))
  table(
    'Recall',
    ['set', ...COLUMNS],
    [...scores, means].map((row, at) => [
      sets[at]?.name ?? 'mean',
      ...row.map(value => (Number.isNaN(value) ? '–' : value.toFixed(3))),
    ]),
  )
}
