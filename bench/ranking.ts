// Scores ranking alone, on each half of each labelled set: as entries, and as whole sessions.
import { hash } from 'node:crypto'
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { wordingsToSearch } from '../src/recall/wordings.ts'
import { IndexCache } from '../src/search/index-cache.ts'
import { Ranker } from '../src/search/rank.ts'
import { search } from '../src/search/search.ts'
import type { Text } from '../src/search/source.ts'
import { scratch } from './journals.ts'
import { mean, table } from './measure.ts'
import { readSets, rows, type LabelledSet } from './sets.ts'

type Grouped = Text & { group: string }
type Questions = LabelledSet['questions']
type Measure = (ranked: string[], relevant: string[]) => number

interface Session {
  id: string
  group: string
  start: string
  turns: { text: string }[]
}

const foundIn = (ranked: string[], relevant: string[]): number => ranked.filter(id => relevant.includes(id)).length
const recallAt5: Measure = (ranked, relevant) => foundIn(ranked, relevant) / Math.min(5, relevant.length)
const hitAt =
  (places: number): Measure =>
  (ranked, relevant) =>
    Math.sign(foundIn(ranked.slice(0, places), relevant))

async function rankerOf(texts: Text[]): Promise<Ranker<Text>> {
  const cache = new IndexCache({ dir: join(mkdtempSync(join(scratch, 'index-')), 'own'), owner: scratch })
  const byKey = new Map(texts.map(text => [text.key, text]))
  const partitions = [{ name: 'all', signature: '' }]
  return new Ranker([await cache.indexOf({ partitions, texts: () => texts, load: key => byKey.get(key) })])
}

/** The mean over all questions, and over each half. Questions with the same answer fall in the same half. */
async function scoresOf(texts: Grouped[], questions: Questions, measure: Measure): Promise<number[]> {
  const halves: number[][] = [[], []]
  for (const [group, own] of Map.groupBy(texts, text => text.group)) {
    const ranker = await rankerOf(own)
    const today = own
      .map(text => text.date!)
      .toSorted()
      .at(-1)!
    for (const { query, relevant } of questions.filter(one => one.group === group && one.relevant.length > 0)) {
      const { matches } = await search(ranker, { ...wordingsToSearch([query], false, () => today), limit: 5 })
      halves[hash('md5', relevant[0]!).charCodeAt(3) & 1]!.push(
        measure(
          matches.map(({ item }) => item.key),
          relevant,
        ),
      )
    }
  }
  return [halves.flat(), ...halves].map(mean)
}

export async function benchRanking(folder: string): Promise<void> {
  const scores = new Map<string, number[]>()
  for (const { name, corpus, questions } of readSets(folder)) {
    const texts = corpus.map(sample => ({ ...sample, key: sample.id }))
    scores.set(`${name}, recall@5`, await scoresOf(texts, questions, recallAt5))
  }
  scores.set(
    'mean recall@5',
    [0, 1, 2].map(column => mean([...scores.values()].map(row => row[column]!))),
  )
  if (existsSync(join(folder, 'sessions'))) {
    const texts = rows<Session>(join(folder, 'sessions', 'sessions.jsonl')).map(({ id, group, start, turns }) => ({
      key: id,
      group,
      date: start.slice(0, 10),
      passages: turns.map(turn => turn.text),
    }))
    const questions: Questions = rows(join(folder, 'sessions', 'queries.jsonl'))
    for (const places of [1, 5]) scores.set(`sessions, hit@${places}`, await scoresOf(texts, questions, hitAt(places)))
  }
  table(
    'Ranking',
    ['', 'all', 'first half', 'second half'],
    [...scores].map(([name, row]) => [name, ...row.map(value => value.toFixed(3))]),
  )
}
