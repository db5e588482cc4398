// Scores search on labelled sets: a folder of sets, each with corpus.jsonl, queries.jsonl and noanswer.jsonl.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Caller } from '../src/journal/caller.ts'
import { hintsFor } from '../src/recall/hints.ts'
import { openJournal } from '../src/journal/open.ts'
import { queryJournal } from '../src/recall/query.ts'
import { storeJournal, type Sample } from './journals.ts'
import { mean, table } from './measure.ts'

interface Question {
  group: string
  query: string
  relevant: string[]
  /** The query in the corpus's language, where a set has one. */
  translation?: string
}

const rows = <T>(path: string): T[] =>
  existsSync(path)
    ? readFileSync(path, 'utf8')
        .split('\n')
        .filter(line => line.trim())
        .map(line => JSON.parse(line))
    : []

const recallAt5 = (ranked: string[], relevant: string[]): number =>
  ranked.slice(0, 5).filter(id => relevant.includes(id)).length / Math.min(5, relevant.length)

async function scoreSet(dir: string): Promise<number[]> {
  const journals = new Map<string, { caller: Caller; names: Map<string, string>; held: unknown }>()
  for (const [group, samples] of Map.groupBy(
    rows<Sample & { id: string; group: string }>(join(dir, 'corpus.jsonl')),
    sample => sample.group,
  )) {
    const { caller, ids } = await storeJournal(samples)
    journals.set(group, {
      caller,
      names: new Map(ids.map((id, at) => [id, samples[at]!.id])),
      held: openJournal(caller),
    })
  }
  const [recall, reciprocal, confident, silent, hinted, unhinted]: [
    number[],
    number[],
    number[],
    number[],
    number[],
    number[],
  ] = [[], [], [], [], [], []]
  for (const { group, query, translation, relevant } of ['queries', 'noanswer'].flatMap(name =>
    rows<Question>(join(dir, `${name}.jsonl`)),
  )) {
    const { caller, names } = journals.get(group)!
    const { hits } = await queryJournal(caller, { query, translation, limit: 10 })
    const [all, sure] = [hits, hits.filter(hit => !hit.weak)].map(list => list.map(hit => names.get(hit.id)!)) as [
      string[],
      string[],
    ]
    const hints = (await hintsFor(openJournal(caller), { messages: [query], files: [], sees: () => false })).ids
    if (relevant.length === 0) {
      silent.push(Number(sure.length === 0))
      unhinted.push(Number(hints.length === 0))
      continue
    }
    recall.push(recallAt5(all, relevant))
    reciprocal.push(1 / (all.findIndex(id => relevant.includes(id)) + 1 || Infinity))
    confident.push(recallAt5(sure, relevant))
    hinted.push(Number(hints.some(id => relevant.includes(names.get(id)!))))
  }
  return [recall, reciprocal, confident, silent, hinted, unhinted].map(mean)
}

export async function benchRecall(folder: string): Promise<void> {
  const sets = readdirSync(folder).filter(name => existsSync(join(folder, name, 'corpus.jsonl')))
  const scores: number[][] = []
  for (const name of sets) scores.push(await scoreSet(join(folder, name)))
  const means = scores[0]!.map((_, column) => mean(scores.map(row => row[column]!)))
  table(
    'Recall',
    [
      'set',
      'recall@5',
      'MRR@10',
      'confident recall@5',
      'no answer, none confident',
      'right hint',
      'no answer, no hint',
    ],
    [...scores, means].map((row, at) => [
      sets[at] ?? 'mean',
      ...row.map(value => (Number.isNaN(value) ? '–' : value.toFixed(3))),
    ]),
  )
}
