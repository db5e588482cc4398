// Reads a data folder: labelled sets, each with corpus.jsonl, queries.jsonl and noanswer.jsonl.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Sample {
  date: string
  time: string
  title: string
  body: string
}

interface Question {
  group: string
  query: string
  /** Empty for a question without an answer. */
  relevant: string[]
  /** The query in the corpus's language, where a set has one. */
  translation?: string
}

export interface LabelledSet {
  name: string
  /** Each group is a journal of its own. */
  corpus: (Sample & { id: string; group: string })[]
  questions: Question[]
}

export const rows = <T>(path: string): T[] =>
  existsSync(path)
    ? readFileSync(path, 'utf8')
        .split('\n')
        .filter(line => line.trim())
        .map(line => JSON.parse(line))
    : []

export function readSets(folder: string): LabelledSet[] {
  const names = readdirSync(folder).filter(name => existsSync(join(folder, name, 'corpus.jsonl')))
  if (names.length === 0) throw new Error(`No subfolder of ${folder} has a corpus.jsonl`)
  return names.map(name => ({
    name,
    corpus: rows(join(folder, name, 'corpus.jsonl')),
    questions: ['queries', 'noanswer'].flatMap(kind => rows<Question>(join(folder, name, `${kind}.jsonl`))),
  }))
}
